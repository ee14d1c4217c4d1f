package org.stormtrace.fit.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.fit.fights.Nudge;
import org.stormtrace.world.fights.FightModel;
import org.stormtrace.world.fights.FightModel.Phase;
import org.stormtrace.world.fights.FightModel.Tempo;
import org.stormtrace.world.storm.StormPhases;

/** The figures of one team size while they are being fitted. */
record TempoSearch(
    StormPhases phases,
    Steps noticePerS,
    Steps haste,
    Steps gathering,
    double landingGathering,
    double lonerShare) {
  private static final int PART_S = 60;
  private static final int MIN_PART_S = 25;
  private static final int MIN_LOSSES = 6;
  private static final int MIN_POOLED_S = 120;
  private static final double FIRST_NOTICE_PER_S = 0.01;
  private static final double MIN_NOTICE_PER_S = 1e-7;
  private static final double MAX_HASTE = 5;

  /**
   * Real teams are also thinned by empty seats. More loners would make up for that, and leave no
   * team together.
   */
  private static final double MAX_LONER_SHARE = 0.4;

  /**
   * For this long after landing, the crowd shows where players landed more than where they went.
   */
  private static final int LANDING_S = 120;

  /** Players take about this long to gather or to spread. */
  private static final int GATHERING_LAG_S = 30;

  /**
   * Each measure responds less than in proportion to its figure, so steps are enlarged by these.
   */
  private static final double NOTICE_GAIN = 1.3;

  private static final double HASTE_GAIN = 4;
  private static final double GATHERING_GAIN = 1.2;

  /** Keeps a gathering near 0 where it has no effect, as in a small eye. */
  private static final double GATHERING_DECAY = 0.05;

  /** Where the search begins. */
  static TempoSearch start(StormPhases phases, Moments real) {
    int endS = Math.min(real.endS(), phases.closedS());
    List<Integer> partsS =
        IntStream.range(0, phases.count())
            .boxed()
            .flatMap(phase -> partStartsS(phases, phase).stream())
            .toList();
    Steps pooled =
        Steps.pooled(phases.boundsS(), endS, (fromS, toS) -> toS - fromS >= MIN_POOLED_S, 1);
    return new TempoSearch(
        phases,
        Steps.pooled(
            partsS,
            endS,
            (fromS, toS) ->
                toS - fromS >= MIN_PART_S
                    && real.matches() * (real.left(fromS) - real.left(toS)) >= MIN_LOSSES,
            FIRST_NOTICE_PER_S),
        pooled,
        pooled.updated((fromS, toS, value) -> 0),
        0,
        0);
  }

  private static List<Integer> partStartsS(StormPhases phases, int phase) {
    int parts =
        Math.max(
            1, Math.min(FightModel.MAX_PARTS, Math.round((float) phases.lengthS(phase) / PART_S)));
    return IntStream.range(0, parts)
        .mapToObj(part -> phases.boundsS().get(phase) + phases.lengthS(phase) * part / parts)
        .toList();
  }

  /** Moves every figure toward the real measures, by {@code step} of the way. */
  TempoSearch next(Moments real, Moments made, double step) {
    return new TempoSearch(
        phases,
        noticePerS.updated((fromS, toS, rate) -> nextRate(rate, real, made, fromS, toS, step)),
        haste.updated(
            (fromS, toS, value) ->
                Nudge.times(
                        value,
                        real.rootSpeed(fromS, toS),
                        made.rootSpeed(fromS, toS),
                        HASTE_GAIN * step)
                    .within(1 / MAX_HASTE, MAX_HASTE)),
        gathering.updated(
            (fromS, toS, value) ->
                gathered(
                    value,
                    real.crowdingOver(made, fromS + GATHERING_LAG_S, toS + GATHERING_LAG_S),
                    step)),
        gathered(
            landingGathering,
            real.crowdingOver(made, real.landedS(), real.landedS() + LANDING_S),
            step),
        lonerShare);
  }

  /** For trial matches with the real team size. */
  TempoSearch withMatesOf(Moments real, Moments made, double step) {
    double surplus =
        StrictMath.log1p(made.mates(real.endS())) - StrictMath.log1p(real.mates(real.endS()));
    return new TempoSearch(
        phases,
        noticePerS,
        haste,
        gathering,
        landingGathering,
        Nudge.plus(lonerShare, step * surplus).within(0, MAX_LONER_SHARE));
  }

  /**
   * Matches the fall over a period. All matches end alike, so the last period's is taken to its
   * second half.
   */
  private static double nextRate(
      double rate, Moments real, Moments made, int fromS, int toS, double step) {
    int lateS = toS < real.endS() ? toS : (fromS + toS) / 2;
    // A period also makes up half of the error that it inherits, so that errors do not add up.
    double wanted =
        StrictMath.log(Math.sqrt(made.left(fromS) * real.left(fromS)) / real.left(lateS, toS));
    double lost = StrictMath.log(made.left(fromS) / made.left(lateS, toS));
    return Nudge.times(rate, wanted, lost, NOTICE_GAIN * step)
        .within(MIN_NOTICE_PER_S, FightModel.MAX_NOTICE_PER_S);
  }

  private static double gathered(double gathering, double lack, double step) {
    return Nudge.plus(gathering, step * (GATHERING_GAIN * lack - GATHERING_DECAY * gathering))
        .within(-1, 1);
  }

  /** The figures as a model has them, with the lengths of fights and rests of {@code kept}. */
  Tempo tempo(Tempo kept) {
    List<Phase> all = new ArrayList<>();
    for (int phase = 0; phase < phases.count(); phase++) {
      int startS = phases.boundsS().get(phase);
      all.add(
          new Phase(
              partStartsS(phases, phase).stream().map(noticePerS::at).toList(),
              haste.at(startS),
              1,
              gathering.at(startS)));
    }
    return new Tempo(all, kept.fightS(), kept.restS(), landingGathering, lonerShare);
  }
}
