package org.stormtrace.cli.fit;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.fit.play.RoundChoice;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.fights.FightModel;
import picocli.CommandLine.Option;

/** The option that says in what teams real rounds were played, which a video does not show. */
final class TeamSizeOption {
  @Option(
      names = "--team-size",
      paramLabel = "N",
      description =
          "The team size, 1 to 4, of the real rounds that name none, as those of 'extract' do not."
              + " Default: they count as solo.")
  private @Nullable Integer size;

  boolean isGiven() {
    return size != null;
  }

  /** The rounds, with the size wherever they name none. */
  List<Round> apply(List<Round> rounds, PrintWriter err) {
    if (size == null) {
      return rounds;
    }
    int told = size;
    if (told < 1 || told > FightModel.MAX_TEAM_SIZE) {
      throw new BadInputException(
          "--team-size: must be from 1 to " + FightModel.MAX_TEAM_SIZE + ", not " + told);
    }
    if (rounds.stream().allMatch(round -> round.groupSize() > 0)) {
      err.println("Warning: --team-size has no effect, since every round names its team size.");
    }
    return rounds.stream().map(round -> round.orGroupSize(told)).toList();
  }

  /** Says that rounds count as solo for want of a size; empty if none does. */
  static String note(List<Round> rounds) {
    long unnamed =
        RoundChoice.ofTeamSize(rounds, 1).stream().filter(round -> round.groupSize() < 1).count();
    return unnamed == 0
        ? ""
        : Words.count(
                unnamed,
                "round names no team size and counts",
                "rounds name no team size and count")
            + " as solo; --team-size says otherwise";
  }
}
