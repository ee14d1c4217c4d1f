package org.stormtrace.study.engine;

import java.util.Collection;
import java.util.function.IntPredicate;

/** What the reference has charged, by the study's links and then by second. */
final class Ledger {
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

  /** A message when a link enters a tree, one each period after, and one when it has left. */
  void keepUp(int link, IntPredicate isInAt, int bytes, long periodUs, int leaveBytes) {
    long[] onLink = up[hosts.inStudy(link)];
    boolean wasIn = false;
    long timerUs = 0;
    for (int second = 0; second < onLink.length; second++) {
      boolean in = isInAt.test(second);
      if (in && !wasIn) {
        timerUs = second * SmallMatch.SECOND_US;
      }
      for (; in && timerUs / SmallMatch.SECOND_US == second; timerUs += periodUs) {
        onLink[second] += bytes;
      }
      if (wasIn && !in) {
        onLink[second] += leaveBytes;
      }
      wasIn = in;
    }
  }
}
