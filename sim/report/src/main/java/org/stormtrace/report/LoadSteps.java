package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Numbers;

/**
 * A fleet's {@code load.csv} in few enough steps to draw. Each step keeps its extremes, so no peak
 * is lost.
 *
 * @param stepS the last step may be shorter
 */
record LoadSteps(int stepS, Series matches, Series clients, Series egressBps, Series ingressBps) {
  /** By step, over its seconds. */
  record Series(List<Long> least, List<Double> mean, List<Long> peak) {}

  /** More than a chart has pixels. */
  private static final int MAX_STEPS = 1000;

  /** Round ones, of which the last is enough for the longest fleet. */
  private static final int[] STEPS_S = {1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600};

  static LoadSteps read(Path file, int durationS) {
    int stepS =
        IntStream.of(STEPS_S).filter(s -> s * MAX_STEPS >= durationS).findFirst().orElseThrow();
    try (TableReader table =
        TableReader.open(file, "time_s", "matches", "clients", "egress_bytes", "ingress_bytes")) {
      int time = table.column("time_s");
      List<Tally> tallies =
          List.of(
              new Tally(table.column("matches"), 1),
              new Tally(table.column("clients"), 1),
              new Tally(table.column("egress_bytes"), Byte.SIZE),
              new Tally(table.column("ingress_bytes"), Byte.SIZE));
      int seconds = 0;
      while (table.next()) {
        if (table.wholeNumber(time, 0, durationS - 1) != seconds) {
          throw table.error(time, "must be " + seconds + ", since each second has one row");
        }
        seconds++;
        for (Tally tally : tallies) {
          tally.add(table);
          if (seconds % stepS == 0 || seconds == durationS) {
            tally.endStep();
          }
        }
      }
      if (seconds != durationS) {
        throw new BadInputException(
            file + ": ends after " + seconds + " of the fleet's " + durationS + " seconds");
      }
      return new LoadSteps(
          stepS,
          tallies.get(0).series,
          tallies.get(1).series,
          tallies.get(2).series,
          tallies.get(3).series);
    }
  }

  private static final class Tally {
    final Series series = new Series(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    private final int column;
    private final int factor;
    private long least = Long.MAX_VALUE;
    private long peak;
    private double sum;
    private int seconds;

    Tally(int column, int factor) {
      this.column = column;
      this.factor = factor;
    }

    void add(TableReader row) {
      long value = factor * row.wholeNumber(column, 0, Long.MAX_VALUE / factor);
      least = Math.min(least, value);
      peak = Math.max(peak, value);
      sum += (double) value;
      seconds++;
    }

    void endStep() {
      series.least().add(least);
      series.mean().add(Numbers.round(sum / seconds, 3));
      series.peak().add(peak);
      least = Long.MAX_VALUE;
      peak = 0;
      sum = 0;
      seconds = 0;
    }
  }
}
