package org.stormtrace.mapdata.rounds;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.mapdata.positions.Doing;
import org.stormtrace.mapdata.positions.PubgMap;
import org.stormtrace.mapdata.positions.WholeMatch;

/** Sums over whole matches, of which it keeps none. */
final class MatchTally {
  /** So few positions may be strays, which must not set the width. */
  private static final double STRAY_SHARE = 0.001;

  // Positions on the ground by the whole metres of width that they need. The last is beyond all.
  private final long[] byReach = new long[(int) MapPack.MAX_WIDTH_M + 2];
  private final Map<Doing, Long> positions = new EnumMap<>(Doing.class);
  private final SortedSet<Integer> teamSizes = new TreeSet<>();
  private final SortedSet<Double> spacingsS = new TreeSet<>();
  private int matches;
  private int players;
  private int withoutTeams;
  private @Nullable PubgMap map;
  private String firstOnMap = "";

  void add(WholeMatch match) {
    matches++;
    players += match.lives().size();
    spacingsS.add(match.spacingS());
    if (match.teamSize() == 0) {
      withoutTeams++;
    } else {
      teamSizes.add(match.teamSize());
    }
    match.positions().forEach((doing, count) -> positions.merge(doing, count, Long::sum));
    match.lives().stream()
        .flatMap(life -> life.fixes().stream())
        .filter(fix -> fix.doing() == Doing.GROUND)
        .forEach(
            fix ->
                byReach[(int) Math.min(byReach.length - 1, Math.ceil(MatchSamples.reachM(fix)))]++);
    match.map().ifPresent(named -> checkSameMap(match.name(), named));
  }

  private void checkSameMap(String match, PubgMap named) {
    if (map == null) {
      map = named;
      firstOnMap = match;
    } else if (!map.name().equals(named.name())) {
      throw new BadInputException(
          match
              + ": is a match on "
              + Names.quote(named.name())
              + ", but "
              + firstOnMap
              + " is on "
              + Names.quote(map.name())
              + "; give the matches of one map");
    }
  }

  Optional<PubgMap> map() {
    return Optional.ofNullable(map);
  }

  /** Empty if all matches have one spacing. */
  Optional<String> spacingWarning() {
    return spacingsS.size() < 2
        ? Optional.empty()
        : Optional.of(
            "the matches have positions from "
                + Numbers.text(spacingsS.first())
                + " to "
                + Numbers.text(spacingsS.last())
                + " s apart; each measure and each part of a fit uses those that can show it.");
  }

  long onGround() {
    return count(Doing.GROUND);
  }

  /** How far east or south the players go on the ground, but for strays. */
  double reachM() {
    int reachM = byReach.length - 2;
    for (long beyond = byReach[reachM];
        reachM > 0 && beyond <= STRAY_SHARE * onGround();
        beyond += byReach[reachM]) {
      reachM--;
    }
    return reachM;
  }

  long beyond(double widthM) {
    return Arrays.stream(byReach, (int) Math.ceil(widthM) + 1, byReach.length).sum();
  }

  Survey.WholeMatches summary(double widthM) {
    return new Survey.WholeMatches(
        matches,
        players,
        map().map(PubgMap::name),
        spacingsS.last(),
        List.copyOf(teamSizes),
        withoutTeams,
        count(Doing.LOBBY),
        count(Doing.BUS),
        count(Doing.AIR),
        onGround(),
        count(Doing.VEHICLE),
        count(Doing.DEAD),
        beyond(widthM));
  }

  private long count(Doing doing) {
    return positions.getOrDefault(doing, 0L);
  }
}
