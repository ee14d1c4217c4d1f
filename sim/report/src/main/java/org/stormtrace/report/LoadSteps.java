package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.experiment.fleet.FleetResults;
import org.stormtrace.experiment.fleet.FleetTables;

/**
 * A fleet's {@code load.csv} in few enough steps to draw. Each step keeps its extremes, so no peak
 * is lost.
 *
 * @param stepS the last step may be shorter
 * @param framed from {@code link.csv}, if the fleet has one
 */
record LoadSteps(
    int stepS,
    Series matches,
    Series clients,
    Series egressBps,
    Series ingressBps,
    Optional<Framed> framed) {
  /** The load with Ethernet framing, in bit/s. */
  record Framed(Series egress, Series ingress) {}

  /** The minimum, mean and maximum over the seconds of each step. */
  record Series(List<Long> least, List<Double> mean, List<Long> peak) {}

  /** More than a chart has pixels. */
  private static final int MAX_STEPS = 1000;

  /** Round step lengths. The last is long enough for the longest fleet. */
  private static final int[] STEPS_S = {1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600};

  static LoadSteps read(StoredFolder stored, FleetResults results) {
    int durationS = results.durationS();
    int stepS =
        IntStream.of(STEPS_S).filter(s -> s * MAX_STEPS >= durationS).findFirst().orElseThrow();
    Path file = stored.verified(FleetTables.LOAD_FILE);
    List<Series> load =
        series(file, stepS, durationS, "matches", "clients", "egress_bytes", "ingress_bytes");
    Optional<Framed> framed = Optional.empty();
    if (results.framedLoad().isPresent()) {
      file = stored.verified(FleetTables.LINK_FILE);
      List<Series> link = series(file, stepS, durationS, "egress_wire_bytes", "ingress_wire_bytes");
      framed = Optional.of(new Framed(link.get(0), link.get(1)));
    }
    return new LoadSteps(stepS, load.get(0), load.get(1), load.get(2), load.get(3), framed);
  }

  /** A series for each column. Bytes are converted to bits. */
  private static List<Series> series(Path file, int stepS, int durationS, String... columns) {
    String[] required =
        Stream.concat(Stream.of("time_s"), Stream.of(columns)).toArray(String[]::new);
    try (TableReader table = TableReader.open(file, required)) {
      int time = table.column("time_s");
      List<Tally> tallies =
          Stream.of(columns)
              .map(name -> new Tally(table.column(name), name.endsWith("_bytes") ? Byte.SIZE : 1))
              .toList();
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
      return tallies.stream().map(tally -> tally.series).toList();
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
