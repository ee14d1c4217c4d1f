package org.stormtrace.fit.fights;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.engine.Setup;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.fights.FightModel.Phase;
import org.stormtrace.world.fights.FightModel.Tempo;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.model.MeasuredWorld;
import org.stormtrace.world.model.Rules;

/**
 * The method of simulated moments: plays a batch of matches, moves each figure by how far its own
 * measure is from the real one, and repeats. The steps shrink, so that chance averages out.
 *
 * @param movement its own figures for fights are not used
 */
public record Calibration(
    MeasuredMovement movement, GameMap map, HeatmapSettings image, int batches) {
  public static final int USUAL_BATCHES = 12;

  private static final int MATCHES_A_BATCH = 20;
  private static final int FULL_STEPS = 4;

  /** A measure responds less than in proportion to its parameter, so steps are enlarged by this. */
  private static final double GAIN = 1.5;

  /**
   * The larger gain for haste and for the pace of looting, to which the distances covered respond
   * even less.
   */
  private static final double PACE_GAIN = 2.5;

  private static final double MAX_RATIO = 2;

  /** About what a winner's kills gain from a spread of skills that is 1 wider. */
  private static final double KILLS_PER_SKILL = 3;

  private static final Phase FIRST_PHASE = new Phase(List.of(0.02), 1, 1, 0);
  private static final double FIRST_LENGTH_S = 20;
  private static final double FIRST_SKILL_SPREAD = 1.5;

  private static final double MAX_HASTE = 5;

  /** Any slower, and looting would show fewer sharp turns than real players make. */
  private static final double MIN_LOOT_PACE = 0.75;

  private static final double MIN_NOTICE_PER_S = 1e-5;
  private static final double MAX_FIGHT_S = 60;
  private static final double MAX_REST_S = 180;
  private static final double MAX_SKILL_SPREAD = 4;

  /** Why this map is unfit for trial matches, whose rates depend on density; empty if it is fit. */
  public String lackOfMap() {
    return map.widthM() == image.widthM()
        ? ""
        : "it takes the real map's own pack, " + Numbers.text(image.widthM()) + " m wide";
  }

  /** Fits those figures of one team size for which {@code basis} has the data. */
  FightModel fit(FightModel builtIn, Evidence real, FightFit.Basis basis) {
    FightModel model = start(builtIn, basis);
    for (int batch = 0; batch < batches; batch++) {
      Evidence made =
          play(model, real.lobby(), basis.teamSize(), new Seeds(basis.teamSize()).child(batch));
      double step = 1.0 / Math.max(1, batch + 2 - FULL_STEPS);
      Tempo tempo = nextTempo(model.tempo(basis.teamSize()), real, made, basis, step);
      double spread = model.skillSpread();
      if (basis.fitsSkill()) {
        spread +=
            step * (real.play().winnersKills() - made.play().winnersKills()) / KILLS_PER_SKILL;
      }
      model =
          new FightModel(
              tidy(spread, 0, MAX_SKILL_SPREAD),
              model.approach(),
              model.with(basis.teamSize(), tempo).byTeamSize());
    }
    return model;
  }

  private Evidence play(FightModel model, int players, int teamSize, Seeds seeds) {
    Rules rules = Rules.usual(players, teamSize, Evidence.STORM);
    Setup setup = new MeasuredWorld(movement).setup(rules, map, Optional.of(model));
    return Evidence.ofMatches(
        IntStream.range(0, MATCHES_A_BATCH)
            .parallel()
            .mapToObj(match -> setup.play(seeds.child(match)))
            .toList(),
        image);
  }

  /** Where the search begins, so that a fit does not depend on the one before it. */
  private static FightModel start(FightModel builtIn, FightFit.Basis basis) {
    Tempo kept = builtIn.tempo(basis.teamSize());
    List<Phase> phases = new ArrayList<>(Collections.nCopies(basis.phases(), FIRST_PHASE));
    phases.addAll(kept.phases().stream().skip(phases.size()).toList());
    Tempo tempo =
        basis.fitsLengths()
            ? new Tempo(phases, FIRST_LENGTH_S, FIRST_LENGTH_S, 0, 0)
            : new Tempo(phases, kept.fightS(), kept.restS(), 0, 0);
    return new FightModel(
        basis.fitsSkill() ? FIRST_SKILL_SPREAD : builtIn.skillSpread(),
        builtIn.approach(),
        builtIn.with(basis.teamSize(), tempo).byTeamSize());
  }

  private static Tempo nextTempo(
      Tempo tempo, Evidence real, Evidence made, FightFit.Basis basis, double step) {
    List<Phase> phases = new ArrayList<>(tempo.phases());
    for (int phase = 0; phase < basis.phases(); phase++) {
      Phase before = phases.get(phase);
      // A phase with too few paces takes those of the phase before, to avoid fitting noise.
      Phase earlier = phase == 0 ? FIRST_PHASE : phases.get(phase - 1);
      double haste = earlier.haste();
      double lootPace = earlier.lootPace();
      if (real.byPhase().knowsPace(phase)) {
        double faster =
            factor(real.byPhase().pace(phase), made.byPhase().pace(phase), PACE_GAIN * step);
        haste = tidy(before.haste() * faster, 1 / MAX_HASTE, MAX_HASTE);
        double longer =
            factor(real.byPhase().step(phase), made.byPhase().step(phase), PACE_GAIN * step);
        lootPace = tidy(before.lootPace() * longer, MIN_LOOT_PACE, 1);
      }
      phases.set(
          phase,
          new Phase(
              nextRates(before, phase, real.byPhase(), made.byPhase(), step), haste, lootPace, 0));
    }
    if (!basis.fitsLengths()) {
      return new Tempo(phases, tempo.fightS(), tempo.restS(), 0, 0);
    }
    double fightS = tempo.fightS() * factor(real.slowingBefore(), made.slowingBefore(), step);
    double restS = tempo.restS() * factor(real.slowingAfter(), made.slowingAfter(), step);
    return new Tempo(phases, tidy(fightS, 1, MAX_FIGHT_S), tidy(restS, 1, MAX_REST_S), 0, 0);
  }

  private static List<Double> nextRates(
      Phase before, int phase, PhaseTally real, PhaseTally made, double step) {
    int parts = real.parts(phase);
    List<Double> rates = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      double madeLeft = made.left(phase, part, parts);
      // Each part also makes up half of the error that it inherits, so that errors do not add up.
      double from = Math.sqrt(madeLeft * real.left(phase, part, parts));
      double wanted = StrictMath.log(from / real.left(phase, part + 1, parts));
      double lost = StrictMath.log(madeLeft / made.left(phase, part + 1, parts));
      double rate = before.noticePerS().get(part * before.noticePerS().size() / parts);
      rates.add(tidy(rate * factor(wanted, lost, step), MIN_NOTICE_PER_S, 1));
    }
    return rates;
  }

  /** By how much to multiply a figure with which a measure rises. */
  private static double factor(double real, double made, double step) {
    double ratio = Math.max(real, Double.MIN_NORMAL) / Math.max(made, Double.MIN_NORMAL);
    return Double.isNaN(ratio)
        ? 1
        : StrictMath.pow(Math.max(1 / MAX_RATIO, Math.min(MAX_RATIO, ratio)), GAIN * step);
  }

  private static double tidy(double value, double min, double max) {
    return new Nudge(value).within(min, max);
  }
}
