package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.fleet.FleetResults;
import org.stormtrace.experiment.fleet.FleetTables;

/** When a fleet's load is above the rate of its link, to the second. */
record Overloads(OneWay egress, OneWay ingress) {
  /**
   * @param longest the stretches with the most overloaded seconds, in the order of time
   * @param stretches how many there are in all
   * @param excessShare the bytes above the rate, as a share of all the direction's bytes
   */
  record OneWay(List<Stretch> longest, int stretches, double excessShare) {}

  /**
   * Overloaded seconds with only short pauses between them.
   *
   * @param toS the end of the last overloaded second
   */
  record Stretch(int fromS, int toS, int overloadedS, long peakBps) {
    Stretch joinedWith(Stretch later) {
      return new Stretch(
          fromS, later.toS, overloadedS + later.overloadedS, Math.max(peakBps, later.peakBps));
    }
  }

  private static final int MAX_LISTED = 4;

  /** A stretch goes on over a pause of up to a hundredth of the fleet, within these bounds. */
  private static final int MIN_PAUSE_S = 10;

  private static final int MAX_PAUSE_S = 1800;

  /** Empty if no second is overloaded. {@link LoadSteps} checks that each second has one row. */
  static Optional<Overloads> read(StoredFolder stored, FleetResults results) {
    return results
        .link()
        .filter(link -> link.egress().overloadedS() + link.ingress().overloadedS() > 0)
        .map(link -> read(stored, results, link.rateBps()));
  }

  private static Overloads read(StoredFolder stored, FleetResults results, double rateBps) {
    boolean isFramed = results.framedLoad().isPresent();
    Path file = stored.verified(isFramed ? FleetTables.LINK_FILE : FleetTables.LOAD_FILE);
    String ending = isFramed ? "_wire_bytes" : "_bytes";
    Finder egress = new Finder(rateBps, results.durationS());
    Finder ingress = new Finder(rateBps, results.durationS());
    try (TableReader table = TableReader.open(file, "egress" + ending, "ingress" + ending)) {
      int egressColumn = table.column("egress" + ending);
      int ingressColumn = table.column("ingress" + ending);
      while (table.next()) {
        egress.add(Byte.SIZE * table.wholeNumber(egressColumn, 0, Long.MAX_VALUE / Byte.SIZE));
        ingress.add(Byte.SIZE * table.wholeNumber(ingressColumn, 0, Long.MAX_VALUE / Byte.SIZE));
      }
    }
    return new Overloads(egress.found(), ingress.found());
  }

  /** Takes one direction's load, second by second. */
  static final class Finder {
    private final List<Stretch> stretches = new ArrayList<>();
    private final double rateBps;
    private final int pauseS;
    private int second;
    private double bits;
    private double excessBits;

    Finder(double rateBps, int durationS) {
      this.rateBps = rateBps;
      this.pauseS = Math.max(MIN_PAUSE_S, Math.min(MAX_PAUSE_S, durationS / 100));
    }

    void add(long bps) {
      bits += (double) bps;
      if ((double) bps > rateBps) {
        excessBits += (double) bps - rateBps;
        Stretch now = new Stretch(second, second + 1, 1, bps);
        int last = stretches.size() - 1;
        if (last >= 0 && second - stretches.get(last).toS() <= pauseS) {
          stretches.set(last, stretches.get(last).joinedWith(now));
        } else {
          stretches.add(now);
        }
      }
      second++;
    }

    OneWay found() {
      List<Stretch> longest =
          stretches.stream()
              .sorted(Comparator.comparingInt(Stretch::overloadedS).reversed())
              .limit(MAX_LISTED)
              .sorted(Comparator.comparingInt(Stretch::fromS))
              .toList();
      return new OneWay(longest, stretches.size(), bits > 0 ? excessBits / bits : 0);
    }
  }
}
