package org.stormtrace.fit.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.stormtrace.fit.fights.Calibration;
import org.stormtrace.fit.fights.FightFit;
import org.stormtrace.fit.fights.OwnRule;
import org.stormtrace.fit.game.GameFit;
import org.stormtrace.fit.movement.MovementFit;
import org.stormtrace.fit.movement.WholeMatchFit;
import org.stormtrace.fit.play.RoundsInput;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.heat.Heatmap;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.world.measured.MeasuredMovement;

/**
 * Fits the movement half of a model: first flight, landing and walking, then fights.
 *
 * @param map the map on which the rounds were played. Without one, trial matches use the built-in
 *     map, or the map that whole matches show.
 */
public record MovementPipeline(RoundsInput input, Optional<GameMap> map) {
  /**
   * A fit to rounds from videos.
   *
   * @param fights empty if the model runs the rule {@code closest-pair}
   * @param lackOfMap why the map allows no trial matches; empty if it does
   * @param teamsOnly whether rounds of teams stood in for solo rounds
   */
  public record VideoFit(
      MovementFit walking,
      Optional<FightFit> fights,
      OwnRule rule,
      String lackOfMap,
      boolean teamsOnly) {}

  /** Rounds of teams replace solo rounds only if a team size was given and no round is solo. */
  public VideoFit fitVideos(boolean teamSizeIsGiven) {
    List<Round> rounds = input.rounds();
    boolean teamsOnly = teamSizeIsGiven && rounds.stream().allMatch(round -> round.groupSize() > 1);
    MovementFit walking =
        teamsOnly
            ? MovementFit.ofTeams(rounds, input.settings())
            : MovementFit.of(rounds.stream(), input.settings());
    MeasuredMovement movement = map.map(walking.model()::withSitesOn).orElse(walking.model());
    Calibration calibration = calibration(movement);
    String lack = calibration.lackOfMap();
    FightFit fights =
        lack.isEmpty()
            ? FightFit.of(rounds, calibration, Strategies.builtInFights())
            : new FightFit(Strategies.builtInFights(), List.of());
    boolean runsFights = walking.countedRounds() == 0 || fights.fitsRatesOfClock(!teamsOnly);
    OwnRule rule =
        new OwnRule(
            runsFights ? movement.withFights(fights.model()) : movement,
            lack.isEmpty() ? "too few rounds show the players left through a phase" : lack);
    return new VideoFit(
        walking, runsFights ? Optional.of(fights) : Optional.empty(), rule, lack, teamsOnly);
  }

  /**
   * Fits whole matches. What their positions cannot show is kept from the base model, or from
   * {@code measured} if there is no base with fitted movement.
   *
   * @param baseName names the base model in the list of sources
   */
  public OwnRule fitMatches(Optional<Model> base, String baseName) {
    Optional<MeasuredMovement> given = base.map(Model::movement);
    MeasuredMovement kept =
        given.orElseGet(() -> Objects.requireNonNull(Model.measured().movement()));
    String name = given.isPresent() ? baseName : Model.MEASURED_NAME;
    MeasuredMovement fitted = WholeMatchFit.of(input.rounds(), input.settings(), kept, name);
    Optional<GameMap> played = map.or(() -> Heatmap.mapOf(input.rounds(), input.settings()));
    MeasuredMovement sited =
        played
            .filter(unused -> fitted.listsAsFitted("landing"))
            .map(fitted::withSitesOn)
            .orElse(fitted);
    return new GameFit(sited, played, input.settings(), kept, name).to(input.rounds());
  }

  private Calibration calibration(MeasuredMovement movement) {
    GameMap played = map.orElseGet(() -> MapPack.builtIn().map());
    return new Calibration(movement, played, input.settings(), Calibration.USUAL_BATCHES);
  }
}
