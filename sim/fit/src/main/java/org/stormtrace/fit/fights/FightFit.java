package org.stormtrace.fit.fights;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.fit.play.RoundChoice;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.fights.FightModel;

/**
 * The figures of the rule {@code fights}, and what they rest on.
 *
 * @param bases one for each team size
 */
public record FightFit(FightModel model, List<Basis> bases) {
  public static final int MIN_ROUNDS = 10;
  public static final int MIN_KILLS = 50;
  public static final int MIN_WINS = 10;

  /**
   * The data of one team size. A figure for which it has too little keeps its value.
   *
   * @param rounds those that show the players left
   * @param phases the storm's phases, from the first, that enough rounds see to their end
   * @param kills those with the killer's walk on record for 30 s on either side
   */
  public record Basis(int teamSize, int rounds, int phases, int kills, long wins) {
    public boolean fitsRates() {
      return phases > 0;
    }

    /** Those of a fight and of the rest after it. */
    public boolean fitsLengths() {
      return kills >= MIN_KILLS;
    }

    /** In a team, a winner's kills say too little about its skill. */
    public boolean fitsSkill() {
      return teamSize == 1 && wins >= MIN_WINS && fitsLengths();
    }
  }

  /**
   * Whether rates were fitted to the matches that also gave the clock of {@code closest-pair}, so
   * that fights reproduce their players left.
   */
  public boolean fitsRatesOfClock(boolean clockIsOfSolo) {
    return bases.stream()
        .anyMatch(basis -> basis.fitsRates() && (basis.teamSize() == 1 || !clockIsOfSolo));
  }

  /** Keeps of {@code builtIn} what the rounds cannot tell. */
  public static FightFit of(List<Round> rounds, Calibration calibration, FightModel builtIn) {
    FightModel model = builtIn;
    List<Basis> bases = new ArrayList<>();
    for (int teamSize = 1; teamSize <= FightModel.MAX_TEAM_SIZE; teamSize++) {
      Evidence real =
          Evidence.ofRounds(RoundChoice.ofTeamSize(rounds, teamSize), calibration.image());
      int phases = real.counted() < MIN_ROUNDS ? 0 : real.byPhase().knownPhases();
      Basis basis =
          real.lobby() > teamSize
              ? new Basis(
                  teamSize, real.counted(), phases, real.play().kills(), real.play().winners())
              : new Basis(teamSize, 0, 0, 0, 0);
      if (basis.fitsRates() || basis.fitsLengths()) {
        model = calibration.fit(model, real, basis);
      }
      bases.add(basis);
    }
    return new FightFit(model, List.copyOf(bases));
  }
}
