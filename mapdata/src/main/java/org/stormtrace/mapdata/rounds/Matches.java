package org.stormtrace.mapdata.rounds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.positions.Fix;
import org.stormtrace.mapdata.positions.PlayerMode;
import org.stormtrace.mapdata.positions.PositionFile;
import org.stormtrace.mapdata.positions.WholeMatch;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** Reads whole matches a file at a time, and makes a round of each player. */
final class Matches {
  private Matches() {}

  /** Leaves out a match that an earlier file holds too, as a download and its unpacked copy do. */
  static Stream<WholeMatch> read(
      List<PositionFile> files,
      HeatmapSettings settings,
      EventTables tables,
      Consumer<String> warnings) {
    Map<Long, String> seen = new HashMap<>();
    Predicate<WholeMatch> isNew =
        match -> {
          String earlier = seen.putIfAbsent(fingerprint(match), match.name());
          if (earlier != null) {
            warnings.accept(
                match.name() + ": has the same positions as " + earlier + ", and is left out.");
          }
          return earlier == null;
        };
    return files.stream().flatMap(file -> file.read(settings, tables)).filter(isNew);
  }

  private static long fingerprint(WholeMatch match) {
    long hash = 0;
    for (WholeMatch.Life life : match.lives()) {
      for (Fix fix : life.fixes()) {
        hash = 1_000_003 * hash + Double.hashCode(fix.xM());
        hash = 1_000_003 * hash + Double.hashCode(fix.yM());
      }
    }
    return hash;
  }

  /** Uses the match's name as the grouping key, so a train/test split never divides a match. */
  static Stream<Round> rounds(WholeMatch match, HeatmapSettings settings) {
    List<Round> rounds = new ArrayList<>();
    for (WholeMatch.Life life : match.lives()) {
      WholeMatchContext whole =
          new WholeMatchContext(
              match.spacingS(),
              life.fixes().stream().map(Matches::motion).toList(),
              match.bus(),
              life.descent(),
              rounds.isEmpty() ? match.playersLeft() : List.of(),
              life.team(),
              life.deathS(),
              match.events());
      rounds.add(
          new Round(
              life.player(),
              match.name(),
              life.won().map(won -> won ? 1 : 0).orElse(Round.UNREAD),
              match.teamSize() == 0 ? Round.UNREAD : match.teamSize(),
              new MatchSamples(life.fixes(), settings),
              life.kills().orElse(Round.UNREAD),
              Optional.of(whole)));
    }
    return rounds.stream();
  }

  // A ride counts as flight, as it does in a video.
  private static TraceMotion motion(Fix fix) {
    return fix.doing() == PlayerMode.GROUND ? TraceMotion.GROUND : TraceMotion.FLIGHT;
  }
}
