package org.stormtrace.mapdata.heat;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.TraceMotion;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** The seconds that players spent on the ground in each cell, added round by round. */
final class Visits {
  /** A position stands for no more of a gap than this, or than the usual spacing. */
  private static final double MAX_GAP_S = 10;

  private final HeatmapSettings settings;
  private final @Nullable Area island;
  private final double[] seconds;
  // The seconds added to each cell by its latest visitor, whose round is in stayRound.
  private final float[] stayS;
  private final int[] stayRound;
  private final Map<TraceMotion, Long> rows = new EnumMap<>(TraceMotion.class);
  private long offIsland;
  private double usedS;
  private int rounds;

  /** Counts only what is on {@code island}; without one, all that is on the map. */
  Visits(HeatmapSettings settings, @Nullable Area island) {
    this.settings = settings;
    this.island = island;
    seconds = new double[settings.cellsPerSide() * settings.cellsPerSide()];
    stayS = new float[seconds.length];
    stayRound = new int[seconds.length];
  }

  void add(Round round) {
    rounds++;
    List<TraceMotion> motions = TraceMotion.of(round, settings);
    for (int i = 0; i < motions.size(); i++) {
      rows.merge(motions.get(i), 1L, Long::sum);
      if (motions.get(i) == TraceMotion.GROUND) {
        Round.Sample sample = round.samples().get(i);
        add(settings.metres(sample.xPx()), settings.metres(sample.yPx()), weightS(round, i));
      }
    }
  }

  /** A video's row stands for a second, and a match's for half of the time to each neighbour. */
  private static double weightS(Round round, int row) {
    if (round.whole().isEmpty()) {
      return 1;
    }
    double spacingS = round.whole().get().spacingS();
    double weightS = 0;
    for (int other : new int[] {row - 1, row + 1}) {
      double gapS =
          other < 0 || other == round.samples().size()
              ? spacingS
              : Math.abs(round.samples().get(other).timeS() - round.samples().get(row).timeS());
      weightS += Math.min(gapS, Math.max(spacingS, MAX_GAP_S)) / 2;
    }
    return weightS;
  }

  /** Row by row from the north-west corner. */
  double[] seconds() {
    return seconds.clone();
  }

  /** The time that the used rows stand for. */
  double usedS() {
    return usedS;
  }

  Heatmap.Counts counts() {
    return new Heatmap.Counts(
        rounds,
        rows.values().stream().mapToLong(Long::longValue).sum(),
        rows(TraceMotion.UNTRUSTED),
        rows(TraceMotion.REPEATED),
        rows(TraceMotion.FLIGHT),
        rows(TraceMotion.JUMP),
        offIsland,
        rows(TraceMotion.GROUND) - offIsland);
  }

  private long rows(TraceMotion motion) {
    return rows.getOrDefault(motion, 0L);
  }

  private void add(double xM, double yM, double weightS) {
    int side = settings.cellsPerSide();
    double column = xM / settings.cellM();
    double row = yM / settings.cellM();
    if (Math.min(column, row) < 0
        || Math.max(column, row) >= side
        || (island != null && !island.contains(xM, yM))) {
      offIsland++;
      return;
    }
    int cell = ((int) row) * side + (int) column;
    double beforeS = stayRound[cell] == rounds ? stayS[cell] : 0;
    double addedS = Math.min(weightS, settings.maxStayS() - beforeS);
    stayS[cell] = (float) (beforeS + addedS);
    stayRound[cell] = rounds;
    seconds[cell] += addedS;
    usedS += weightS;
  }
}
