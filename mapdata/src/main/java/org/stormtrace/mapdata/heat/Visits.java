package org.stormtrace.mapdata.heat;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.rounds.Motion;
import org.stormtrace.mapdata.rounds.Round;

/** The seconds that players spent on the ground in each cell, added round by round. */
final class Visits {
  private final HeatmapSettings settings;
  private final @Nullable Area island;
  private final long[] seconds;
  // The seconds added to each cell by its latest visitor, whose round is in stayRound.
  private final int[] stayS;
  private final int[] stayRound;
  private final Map<Motion, Long> rows = new EnumMap<>(Motion.class);
  private long offIsland;
  private int rounds;

  /** Counts only what is on {@code island}; without one, all that is on the map. */
  Visits(HeatmapSettings settings, @Nullable Area island) {
    this.settings = settings;
    this.island = island;
    seconds = new long[settings.cellsPerSide() * settings.cellsPerSide()];
    stayS = new int[seconds.length];
    stayRound = new int[seconds.length];
  }

  void add(Round round) {
    rounds++;
    List<Motion> motions = Motion.of(round, settings);
    for (int i = 0; i < motions.size(); i++) {
      rows.merge(motions.get(i), 1L, Long::sum);
      if (motions.get(i) == Motion.GROUND) {
        Round.Sample sample = round.samples().get(i);
        addSecond(settings.metres(sample.xPx()), settings.metres(sample.yPx()));
      }
    }
  }

  /** Row by row from the north-west corner. */
  double[] seconds() {
    return Arrays.stream(seconds).asDoubleStream().toArray();
  }

  Heatmap.Counts counts() {
    return new Heatmap.Counts(
        rounds,
        rows.values().stream().mapToLong(Long::longValue).sum(),
        rows(Motion.UNTRUSTED),
        rows(Motion.REPEATED),
        rows(Motion.FLIGHT),
        rows(Motion.JUMP),
        offIsland,
        rows(Motion.GROUND) - offIsland);
  }

  private long rows(Motion motion) {
    return rows.getOrDefault(motion, 0L);
  }

  private void addSecond(double xM, double yM) {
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
    stayS[cell] = stayRound[cell] == rounds ? stayS[cell] + 1 : 1;
    stayRound[cell] = rounds;
    if (stayS[cell] <= settings.maxStayS()) {
      seconds[cell]++;
    }
  }
}
