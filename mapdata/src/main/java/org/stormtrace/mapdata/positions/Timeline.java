package org.stormtrace.mapdata.positions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.positions.WholeMatch.Life;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * Turns a recording into a match: sets its clock, and labels each position. The recording's trails
 * are modified.
 */
final class Timeline {
  private static final int MAX_S = 7200;

  /** If more players are in the air when a file ends, its landings are biased to the early ones. */
  private static final double MAX_ALOFT_SHARE = 0.05;

  private static final double MAX_MISSING_SHARE = 0.05;

  private final Recording recording;
  private final HeatmapSettings settings;
  private final double spacingS;
  private final Map<PlayerMode, Long> positions = new EnumMap<>(PlayerMode.class);
  private final List<String> warnings;

  private Timeline(Recording recording, HeatmapSettings settings) {
    this.recording = recording;
    this.settings = settings;
    spacingS = Spacing.usualS(recording.trails());
    warnings = new ArrayList<>(recording.warnings());
  }

  static WholeMatch of(Recording recording, HeatmapSettings settings, EventTables tables) {
    return new Timeline(recording, settings).match(tables);
  }

  private WholeMatch match(EventTables tables) {
    if (Double.isNaN(spacingS)) {
      throw refusal("no player has positions at two times");
    }
    MatchEvents events = tables.of(recording, spacingS);
    recording.trails().forEach(trail -> trail.fixes = Spacing.thinned(trail.fixes));
    Optional<BusLine> bus =
        Boarding.findAndLabel(recording.trails(), spacingS, settings.maxWalkMPerS());
    boolean unlabelled = recording.trails().stream().allMatch(each -> each.last().doing() == null);
    if (bus.isEmpty() && unlabelled) {
      warn("the positions show no bus, so a lobby among them cannot be told from the match");
    }
    double doorsS = Boarding.doorsS(recording, spacingS);
    recording.trails().forEach(trail -> startAt(doorsS, trail));
    List<Trail> seen = recording.trails().stream().filter(each -> !each.fixes.isEmpty()).toList();
    double endS = endS(seen);
    if (recording.clockIsSet() && doorsS != 0) {
      warn(
          "time_s "
              + Numbers.text(doorsS)
              + " is taken as the moment when the doors open, since "
              + (bus.isPresent() ? "the first player leaves the bus then" : "the rows begin then"));
    }
    // A player who has lost its connection has no positions, but is in the match until it is found.
    List<Trail> entrants =
        recording.trails().stream()
            .filter(each -> !each.fixes.isEmpty() || (recording.tellsDeaths() && each.jumpS >= 0))
            .toList();
    double knownS = recording.tellsDeaths() ? lastDeathS(entrants, endS) : inferDeaths(seen, endS);
    warnOfGaps(seen);
    boolean counted = showsTheStart(seen);
    seen.forEach(this::endAtDeath);
    List<Trail> played = seen.stream().filter(trail -> !trail.fixes.isEmpty()).toList();
    Optional<String> winner =
        recording.finished() ? Standings.lastSide(entrants) : Optional.empty();
    return new WholeMatch(
        recording.name(),
        recording.map(),
        spacingS,
        Standings.teamSize(entrants),
        bus.map(line -> line.since(doorsS)),
        lives(played, bus.isPresent(), winner),
        counted ? Standings.playersLeft(entrants, knownS) : List.of(),
        events.since(doorsS),
        Collections.unmodifiableMap(positions),
        List.copyOf(warnings));
  }

  private void startAt(double doorsS, Trail trail) {
    List<Fix> inPlay = new ArrayList<>();
    for (Fix fix : trail.fixes) {
      if (fix.timeS() >= doorsS && fix.doing() != PlayerMode.LOBBY) {
        inPlay.add(since(doorsS, fix));
      }
    }
    count(PlayerMode.LOBBY, trail.fixes.size() - inPlay.size());
    trail.fixes = inPlay;
    trail.jumpS -= doorsS;
    trail.deathS -= doorsS;
    trail.listedDeathS -= doorsS;
    trail.landing = trail.landing == null ? null : since(doorsS, trail.landing);
  }

  private static Fix since(double zeroS, Fix fix) {
    return new Fix(fix.timeS() - zeroS, fix.xM(), fix.yM(), fix.zM(), fix.doing());
  }

  private double endS(List<Trail> trails) {
    double endS =
        trails.stream()
            .mapToDouble(trail -> trail.last().timeS())
            .max()
            .orElseThrow(() -> refusal("every position is from before the doors open"));
    if (endS > MAX_S) {
      throw refusal(
          "the match lasts %s s, and the limit is %s; times must be seconds, and of one match"
              .formatted(Numbers.fixed(endS, 0), MAX_S));
    }
    return endS;
  }

  private static double lastDeathS(List<Trail> trails, double endS) {
    return trails.stream()
        .mapToDouble(trail -> trail.deathS)
        .filter(deathS -> deathS <= MAX_S)
        .reduce(endS, Math::max);
  }

  /** Gives the time up to which the deaths are known. */
  private double inferDeaths(List<Trail> trails, double endS) {
    int still = Deaths.infer(trails, spacingS, endS);
    if (still > 0) {
      warn(
          still
              + " players lie on one spot until their rows end, and are taken as eliminated when"
              + " they stop");
    }
    return endS - spacingS;
  }

  /** Once players have landed, nobody can tell how many started, or whether the clock is right. */
  private boolean showsTheStart(List<Trail> trails) {
    double firstS =
        trails.stream().mapToDouble(trail -> trail.fixes.get(0).timeS()).min().orElse(0);
    if (firstS > settings.landingByS()) {
      warn(
          ("the positions begin %s s after the doors open, so players left and eliminations"
                  + " are not counted; if the match begins with them, let time_s start at 0")
              .formatted(Numbers.fixed(firstS, 0)));
    }
    return firstS <= settings.landingByS();
  }

  private void warnOfGaps(List<Trail> trails) {
    double missing = Spacing.missingShare(trails, spacingS);
    if (missing > MAX_MISSING_SHARE) {
      warn(
          ("at its usual spacing of %s s, %s of the positions are missing; if rows are left"
                  + " out while players stand, pauses and speeds come out wrong")
              .formatted(Numbers.text(spacingS), Numbers.percent(Numbers.round(missing, 2))));
    }
  }

  private void endAtDeath(Trail trail) {
    int before = trail.fixes.size();
    trail.fixes.removeIf(fix -> fix.timeS() > trail.deathS || fix.doing() == PlayerMode.DEAD);
    count(PlayerMode.DEAD, before - trail.fixes.size());
  }

  private List<Life> lives(List<Trail> trails, boolean busIsSeen, Optional<String> winner) {
    Landings landings = new Landings(trails, busIsSeen, spacingS, settings);
    List<Optional<ObservedDescent>> descents = trails.stream().map(landings::label).toList();
    long aloft =
        IntStream.range(0, trails.size())
            .filter(i -> descents.get(i).isEmpty() && Double.isNaN(trails.get(i).deathS))
            .mapToObj(i -> trails.get(i).last().doing())
            .filter(doing -> doing == PlayerMode.BUS || doing == PlayerMode.AIR)
            .count();
    boolean landed = aloft <= MAX_ALOFT_SHARE * trails.size();
    if (!landed) {
      warn("ends with " + aloft + " players in the air, so its landings are not fitted");
    }
    List<Life> lives = new ArrayList<>();
    for (int i = 0; i < trails.size(); i++) {
      Trail trail = trails.get(i);
      if (!recording.tellsRides()) {
        labelRides(trail.fixes);
      }
      trail.fixes.forEach(fix -> count(Objects.requireNonNull(fix.doing()), 1));
      lives.add(
          new Life(
              trail.player,
              trail.team,
              trail.deathS,
              Collections.unmodifiableList(trail.fixes),
              landed ? descents.get(i) : Optional.empty(),
              winner.map(Standings.side(trail)::equals),
              recording.tellsDeaths() ? Optional.of(trail.kills) : Optional.empty()));
    }
    return List.copyOf(lives);
  }

  private void labelRides(List<Fix> fixes) {
    for (int i = 1; i < fixes.size(); i++) {
      Fix from = fixes.get(i - 1);
      if (fixes.get(i).doing() == PlayerMode.GROUND
          && (from.doing() == PlayerMode.GROUND || from.doing() == PlayerMode.VEHICLE)
          && from.speedMPerS(fixes.get(i)) > settings.maxWalkMPerS()) {
        fixes.set(i, fixes.get(i).as(PlayerMode.VEHICLE));
      }
    }
  }

  private void count(PlayerMode doing, long more) {
    positions.merge(doing, more, Long::sum);
  }

  private void warn(String text) {
    warnings.add(recording.name() + ": " + text + ".");
  }

  private BadInputException refusal(String cause) {
    return new BadInputException(recording.name() + ": " + cause);
  }
}
