package org.stormtrace.mapdata.rounds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.positions.PlayerMode;
import org.stormtrace.mapdata.positions.PubgMap;
import org.stormtrace.mapdata.positions.WholeMatch;

/** Collects the counts and warnings of whole matches, without keeping the matches in memory. */
final class MatchTally {
  private static final Pattern FIGURE = Pattern.compile("-?\\d[\\d.]*");

  /** The first of the warnings that differ only in their figures, and how many there were. */
  private record Repeated(String first, int count) {
    String text() {
      return count == 1
          ? first
          : first + " In all, " + count + " matches have a warning of this kind.";
    }
  }

  private final Map<String, Repeated> warningsByKind = new LinkedHashMap<>();

  // Ground positions by the map width, in metres, that would hold them. The last bin is overflow.
  private final long[] byReach = new long[(int) MapPack.MAX_WIDTH_M + 2];
  private final Map<PlayerMode, Long> positions = new EnumMap<>(PlayerMode.class);
  private final SortedSet<Integer> teamSizes = new TreeSet<>();
  private final SortedMap<Double, Integer> matchesBySpacingS = new TreeMap<>();
  private int matches;
  private int players;
  private int withoutTeams;
  private @Nullable PubgMap map;
  private String firstOnMap = "";

  void add(WholeMatch match) {
    matches++;
    players += match.lives().size();
    matchesBySpacingS.merge(match.spacingS(), 1, Integer::sum);
    if (match.teamSize() == 0) {
      withoutTeams++;
    } else {
      teamSizes.add(match.teamSize());
    }
    match.positions().forEach((doing, count) -> positions.merge(doing, count, Long::sum));
    match.lives().stream()
        .flatMap(life -> life.fixes().stream())
        .filter(fix -> fix.doing() == PlayerMode.GROUND)
        .forEach(
            fix ->
                byReach[(int) Math.min(byReach.length - 1, Math.ceil(MatchSamples.reachM(fix)))]++);
    match.map().ifPresent(named -> checkSameMap(match.name(), named));
    match.warnings().forEach(warning -> addWarning(match.name() + ": ", warning));
  }

  private void addWarning(String prefix, String warning) {
    Repeated once = new Repeated(warning, 1);
    if (warning.startsWith(prefix)) {
      String kind = FIGURE.matcher(warning.substring(prefix.length())).replaceAll("N");
      warningsByKind.merge(kind, once, (old, unused) -> new Repeated(old.first(), old.count() + 1));
    } else {
      // Each match of a file carries the warnings about the whole file.
      warningsByKind.putIfAbsent(warning, once);
    }
  }

  private void checkSameMap(String match, PubgMap named) {
    if (map == null) {
      map = named;
      firstOnMap = match;
    } else if (!map.name().equals(named.name())) {
      throw new BadInputException(
          "%s: is a match on %s, but %s is on %s; give the matches of one map"
              .formatted(match, Names.quote(named.name()), firstOnMap, Names.quote(map.name())));
    }
  }

  Optional<PubgMap> map() {
    return Optional.ofNullable(map);
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    warningsByKind.values().forEach(warning -> warnings.add(warning.text()));
    if (matchesBySpacingS.size() > 1) {
      warnings.add(
          "the matches have positions from "
              + Numbers.text(matchesBySpacingS.firstKey())
              + " to "
              + Numbers.text(matchesBySpacingS.lastKey())
              + " s apart; each measure and each part of a fit uses those that can show it.");
    }
    return warnings;
  }

  long onGround() {
    return count(PlayerMode.GROUND);
  }

  long beyond(double widthM) {
    return Arrays.stream(byReach, (int) Math.ceil(widthM) + 1, byReach.length).sum();
  }

  RoundsOverview.WholeMatches summary(double widthM) {
    return new RoundsOverview.WholeMatches(
        matches,
        players,
        map().map(PubgMap::name),
        Collections.max(matchesBySpacingS.entrySet(), Map.Entry.comparingByValue()).getKey(),
        List.copyOf(teamSizes),
        withoutTeams,
        count(PlayerMode.LOBBY),
        count(PlayerMode.BUS),
        count(PlayerMode.AIR),
        onGround(),
        count(PlayerMode.VEHICLE),
        count(PlayerMode.DEAD),
        beyond(widthM));
  }

  private long count(PlayerMode doing) {
    return positions.getOrDefault(doing, 0L);
  }
}
