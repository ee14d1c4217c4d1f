package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntPredicate;

/** What the reference has charged, by the study's links and then by second. */
final class Ledger {
  /** What a host tells its router in one second, without repeats. */
  record Report(int link, int second, int refreshes, int joins, int leaves) {}

  /** Hears of one second of a link. Those that are {@code due} include the joins. */
  private interface Messages {
    void in(int second, int due, int joins, int leaves);
  }

  final List<Report> reports = new ArrayList<>();
  final long[][] down;
  final long[][] up;
  private final Hosts hosts;

  Ledger(Hosts hosts) {
    this.hosts = hosts;
    down = new long[hosts.nodes()][hosts.record.durationS()];
    up = new long[hosts.nodes()][hosts.record.durationS()];
  }

  void down(Collection<Integer> links, int second, long bytes) {
    links.forEach(link -> down[hosts.inStudy(link)][second] += bytes);
  }

  void up(Collection<Integer> links, int second, long bytes) {
    links.forEach(link -> up[hosts.inStudy(link)][second] += bytes);
  }

  /** A message when a link enters a tree, and one each period after. */
  void keepUp(int link, IntPredicate isInAt, int bytes, long periodUs) {
    stays(
        isInAt,
        periodUs,
        (second, due, joins, leaves) -> up(List.of(link), second, (long) due * bytes));
  }

  /** The messages of one link in the tree of a multicast group. */
  void keepInGroup(int link, IntPredicate isInAt, Knobs knobs) {
    stays(
        isInAt,
        knobs.micros("multicast.refresh_s"),
        (second, due, joins, leaves) -> {
          if (hosts.isHost(link)) {
            report(link, second, due - joins, joins, leaves, knobs);
          } else {
            up(List.of(link), second, (long) (due + leaves) * knobs.whole("multicast.join_bytes"));
          }
        });
  }

  /** IGMPv3 on a host's own link. */
  void report(int link, int second, int refreshes, int joins, int leaves, Knobs knobs) {
    long bytes = knobs.whole("multicast.report_bytes");
    up(List.of(link), second, refreshes * bytes);
    for (int time = 0; time < knobs.whole("multicast.robustness"); time++) {
      up(List.of(link), second, (joins + leaves) * bytes);
      down(List.of(link), second, (long) leaves * knobs.whole("multicast.query_bytes"));
    }
    if (refreshes + joins + leaves > 0) {
      reports.add(new Report(link, second, refreshes, joins, leaves));
    }
  }

  private void stays(IntPredicate isInAt, long periodUs, Messages messages) {
    boolean wasIn = false;
    long timerUs = 0;
    for (int second = 0; second < hosts.record.durationS(); second++) {
      boolean in = isInAt.test(second);
      if (in && !wasIn) {
        timerUs = second * SmallMatch.SECOND_US;
      }
      int due = 0;
      for (; in && timerUs / SmallMatch.SECOND_US == second; timerUs += periodUs) {
        due++;
      }
      messages.in(second, due, in && !wasIn ? 1 : 0, wasIn && !in ? 1 : 0);
      wasIn = in;
    }
  }
}
