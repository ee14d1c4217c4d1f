package org.stormtrace.study.engine;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.stormtrace.base.stats.Quantile;

/** The bytes that one scheme puts on each link of a tree, headers included. */
public final class Load {
  private final Tree tree;
  private final Way down;
  private final Way up;

  /** One direction. A whole path is charged at its end, and carried up the tree once a second. */
  public final class Way {
    private final long[] onPath = new long[tree.size()];
    private final long[] onLink = new long[tree.size()];
    private final long[] total = new long[tree.size()];
    private final long[] peak = new long[tree.size()];
    private final long[] atServer;

    private Way(int durationS) {
      atServer = new long[durationS];
    }

    /** Charges every link between a node and the server. */
    public void path(int node, long bytes) {
      onPath[node] += bytes;
    }

    public void link(int link, long bytes) {
      onLink[link] += bytes;
    }

    private void endSecond(int second) {
      for (int link = tree.size() - 1; link >= Tree.SERVER_LINK; link--) {
        onPath[tree.parent(link)] += onPath[link];
        onLink[link] += onPath[link];
        total[link] += onLink[link];
        peak[link] = Math.max(peak[link], onLink[link]);
      }
      atServer[second] = onLink[Tree.SERVER_LINK];
      Arrays.fill(onPath, 0);
      Arrays.fill(onLink, 0);
    }
  }

  Load(Tree tree, int durationS) {
    this.tree = tree;
    this.down = new Way(durationS);
    this.up = new Way(durationS);
  }

  public Way down() {
    return down;
  }

  public Way up() {
    return up;
  }

  void endSecond(int second) {
    down.endSecond(second);
    up.endSecond(second);
  }

  public int durationS() {
    return down.atServer.length;
  }

  public long egressBytes(int second) {
    return down.atServer[second];
  }

  public long ingressBytes(int second) {
    return up.atServer[second];
  }

  public long downBytes(int link) {
    return down.total[link];
  }

  public long upBytes(int link) {
    return up.total[link];
  }

  /** The most in one second. */
  public long peakDownBytes(int link) {
    return down.peak[link];
  }

  public long peakUpBytes(int link) {
    return up.peak[link];
  }

  /** Over all links, both ways. */
  public long linkBytes() {
    return LongStream.of(down.total).sum() + LongStream.of(up.total).sum();
  }

  /** The least egress that 95% of the seconds do not exceed. */
  public long p95EgressBytes() {
    return (long) Quantile.LOWER.percentile(LongStream.of(down.atServer).asDoubleStream(), 95);
  }
}
