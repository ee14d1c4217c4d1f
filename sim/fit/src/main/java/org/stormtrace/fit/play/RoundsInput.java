package org.stormtrace.fit.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.stormtrace.mapdata.rounds.GivenSettings;
import org.stormtrace.mapdata.rounds.MapWidth;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.rounds.RoundsOverview;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * Real rounds as a fit or a validation takes them: read at their scale, and with their team size.
 *
 * @param teamSizeIsUnused whether a team size was given although every round names its own
 */
public record RoundsInput(RoundsOverview overview, List<Round> rounds, boolean teamSizeIsUnused) {
  /**
   * Reads rounds from videos, or whole matches.
   *
   * @param packWidth the width of the rounds' map pack, if one was given
   * @param teamSize applies to the rounds that name no team size
   */
  public static RoundsInput read(
      List<Path> paths, GivenSettings given, Optional<MapWidth> packWidth, OptionalInt teamSize) {
    Rounds found = Rounds.find(paths);
    RoundsOverview overview = RoundsOverview.of(found, given, packWidth);
    List<Round> rounds = found.list(overview.scale().settings());
    if (teamSize.isEmpty()) {
      return new RoundsInput(overview, rounds, false);
    }
    return new RoundsInput(
        overview,
        rounds.stream().map(round -> round.orGroupSize(teamSize.getAsInt())).toList(),
        rounds.stream().allMatch(round -> round.groupSize() > 0));
  }

  /** Only the rounds of one half. The split depends on team sizes, so it follows {@link #read}. */
  public RoundsInput only(Half half) {
    return new RoundsInput(overview, half.of(rounds), teamSizeIsUnused);
  }

  public HeatmapSettings settings() {
    return overview.scale().settings();
  }

  public boolean areWholeMatches() {
    return overview.matches().isPresent();
  }

  /** The number of rounds that count as solo only because they name no team size. */
  public long assumedSolo() {
    return RoundChoice.ofTeamSize(rounds, 1).stream()
        .filter(round -> round.groupSize() < 1)
        .count();
  }
}
