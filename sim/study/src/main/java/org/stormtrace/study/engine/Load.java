package org.stormtrace.study.engine;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.study.Links;

/** The bytes that one scheme puts on each link of a tree, headers included. */
public final class Load implements Links {
  private final Tree tree;
  private final Way down;
  private final Way up;

  /**
   * One direction. Bytes for a whole route are noted only at its lower end, in {@code onPath}, and
   * added to the links above once a second, so that a charge costs the same on any route.
   */
  private final class Way {
    private final long[] onPath = new long[tree.nodes()];
    private final long[] onLink = new long[tree.nodes()];
    private final long[] total = new long[tree.nodes()];
    private final long[] peak = new long[tree.nodes()];
    private final long[] atServer;

    private Way(int durationS) {
      atServer = new long[durationS];
    }

    private void endSecond(int second) {
      for (int link = tree.nodes() - 1; link >= Tree.SERVER_LINK; link--) {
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

  @Override
  public void toClient(int player, long bytes) {
    down.onPath[tree.client(player)] += bytes;
  }

  @Override
  public void fromClient(int player, long bytes) {
    up.onPath[tree.client(player)] += bytes;
  }

  @Override
  public void toNode(int node, long bytes) {
    down.onPath[node] += bytes;
  }

  @Override
  public void down(int link, long bytes) {
    down.onLink[link] += bytes;
  }

  @Override
  public void up(int link, long bytes) {
    up.onLink[link] += bytes;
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

  /** Over all links, away from the server. */
  public long downLinkBytes() {
    return LongStream.of(down.total).sum();
  }

  /** Over all links, both ways. */
  public long linkBytes() {
    return downLinkBytes() + LongStream.of(up.total).sum();
  }

  /** The least egress that 95% of the seconds do not exceed. */
  public long p95EgressBytes() {
    return (long) Quantile.LOWER.percentile(LongStream.of(down.atServer).asDoubleStream(), 95);
  }
}
