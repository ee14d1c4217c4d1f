package org.stormtrace.fit.fights;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.stormtrace.fit.movement.SurvivorCounts;
import org.stormtrace.fit.play.PlayTally;
import org.stormtrace.fit.play.RoundChoice;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.measured.Source;

/**
 * Adds fights to a model that was fitted to whole matches, and says where they come from.
 *
 * <p>The rates of noticing need 10 matches of one team size, positions that are 1, 2, 5 or 10 s
 * apart, and a map of the matches' width. The lengths of fights and rests, and the spread of skill,
 * are never fitted to whole matches.
 */
public final class WholeMatchFights {
  private WholeMatchFights() {}

  /**
   * The calibration's movement, with the fights of {@code kept} as far as the rounds cannot tell
   * them. It has no fights if they would hide the fitted eliminations.
   *
   * @param baseHasFights false if the base's rule is {@code closest-pair}
   */
  public static OwnRule add(
      List<Round> rounds,
      Calibration calibration,
      FightModel kept,
      boolean baseHasFights,
      String baseName) {
    List<Round> paced =
        rounds.stream()
            .filter(round -> round.whole().orElseThrow().hasStepsOf(PlayTally.STRETCH_S))
            .toList();
    String lack = lack(paced, calibration);
    FightFit fit =
        lack.isEmpty() ? FightFit.of(paced, calibration, kept) : new FightFit(kept, List.of());
    String fitted =
        fit.bases().stream()
            .filter(FightFit.Basis::fitsRates)
            .map(WholeMatchFights::describe)
            .collect(Collectors.joining("; "));
    MeasuredMovement movement = calibration.movement();
    List<Source> sources = new ArrayList<>(movement.sources());
    String why =
        !lack.isEmpty()
            ? lack
            : fitted.isEmpty()
                ? "the matches do not last through a phase of the storm"
                : "it takes " + FightFit.MIN_ROUNDS + " solo matches";
    // The periods are those of the solo matches, if there are any.
    boolean hasSolo = rounds.stream().anyMatch(round -> round.groupSize() <= 1);
    boolean runsFights =
        movement.listsAsFitted("eliminations.periods")
            ? fit.fitsRatesOfClock(hasSolo)
            : baseHasFights || !fitted.isEmpty() || movement.eliminations().periods().isEmpty();
    if (!runsFights) {
      return new OwnRule(movement, why);
    }
    sources.add(
        fitted.isEmpty()
            ? new Source("fights.phases", false, baseName + ": " + why)
            : new Source("fights.phases", true, fitted + "; the others are kept from " + baseName));
    for (String key : List.of("fights.fight_s", "fights.rest_s", "fights.skill_spread")) {
      sources.add(
          new Source(key, false, baseName + ": it takes rounds from videos that show kills"));
    }
    return new OwnRule(movement.withFights(fit.model()).withSources(sources), why);
  }

  private static String describe(FightFit.Basis basis) {
    String phases = basis.phases() == 1 ? "phase" : basis.phases() + " phases";
    return "%s matches of team size %s, for its first %s of the paper's storm"
        .formatted(basis.rounds(), basis.teamSize(), phases);
  }

  /** Why no rate can be fitted; empty if one may. */
  private static String lack(List<Round> paced, Calibration calibration) {
    if (paced.isEmpty()) {
      return "it takes positions that are " + PlayTally.STRETCH_S + " s apart";
    }
    int most = 0;
    for (int size = 1; size <= FightModel.MAX_TEAM_SIZE; size++) {
      most = Math.max(most, SurvivorCounts.allOf(RoundChoice.ofTeamSize(paced, size)).size());
    }
    if (most < FightFit.MIN_ROUNDS) {
      return "it takes at least %s matches of one team size, and found %s"
          .formatted(FightFit.MIN_ROUNDS, most);
    }
    return calibration.lackOfMap();
  }
}
