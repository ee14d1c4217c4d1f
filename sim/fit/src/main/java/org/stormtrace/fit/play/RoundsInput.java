package org.stormtrace.fit.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.stormtrace.fit.whole.Companions;
import org.stormtrace.mapdata.positions.EventTables;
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
 * @param estimatedTeamSize what whole matches that name no teams were taken to have; 1 if they
 *     count as solo
 */
public record RoundsInput(
    RoundsOverview overview, List<Round> rounds, boolean teamSizeIsUnused, int estimatedTeamSize) {
  /**
   * Reads rounds from videos, or whole matches.
   *
   * @param packWidth the width of the rounds' map pack, if one was given
   * @param teamSize applies to the rounds that name no team size. Without it, whole matches show
   *     their own.
   */
  public static RoundsInput read(
      List<Path> paths,
      GivenSettings given,
      Optional<MapWidth> packWidth,
      OptionalInt teamSize,
      EventTables tables) {
    Rounds found = Rounds.find(paths);
    RoundsOverview overview = RoundsOverview.of(found, given, packWidth);
    HeatmapSettings image = overview.scale().settings();
    List<Round> rounds = found.list(image, tables);
    int estimated =
        teamSize.isEmpty() && found.areWholeMatches() ? Companions.teamSize(rounds, image) : 1;
    if (teamSize.isEmpty() && estimated == 1) {
      return new RoundsInput(overview, rounds, false, 1);
    }
    return new RoundsInput(
        overview,
        rounds.stream().map(round -> round.orGroupSize(teamSize.orElse(estimated))).toList(),
        rounds.stream().allMatch(round -> round.groupSize() > 0),
        estimated);
  }

  /** Only the rounds of one half. The split depends on team sizes, so it follows {@link #read}. */
  public RoundsInput only(Half half) {
    return new RoundsInput(overview, half.of(rounds), teamSizeIsUnused, estimatedTeamSize);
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
