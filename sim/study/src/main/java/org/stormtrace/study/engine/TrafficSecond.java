package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.engine.Audience;
import org.stormtrace.world.MatchRecord;

/** One second of a match, as every scheme is fed it. Reused from second to second. */
public final class TrafficSecond {
  private static final int[] NOBODY = {};

  private final Tree tree;
  private final Audience audience;
  private final View[] all;
  private final List<View> views = new ArrayList<>();
  private final long[] upBytes;
  private final int[] group;
  private final int[] joinedS;
  private int index = -1;

  TrafficSecond(MatchRecord match, Tree tree, double sharedShare) {
    this.tree = tree;
    this.audience = new Audience(match);
    this.all =
        IntStream.range(0, match.players())
            .mapToObj(player -> new View(player, sharedShare))
            .toArray(View[]::new);
    this.upBytes = new long[all.length];
    this.group = new int[all.length];
    this.joinedS = new int[all.length];
    Arrays.fill(group, Audience.NOBODY);
    views.addAll(List.of(all));
  }

  /** Moves on to the next second, which has no packets yet. */
  void advance() {
    boolean moved = audience.advanceTo(++index) || index == 0;
    Arrays.fill(upBytes, 0);
    views.forEach(
        view -> view.startSecond(moved ? receiversOf(view.player()) : view.receivers(), tree));
    views.removeIf(view -> view.receivers().length == 0 && !view.hasChanged());
    for (int player = 0; moved && player < all.length; player++) {
      int view = audience.viewOf(player);
      int now = view != Audience.NOBODY && all[view].isWatched() ? view : Audience.NOBODY;
      if (now != group[player]) {
        group[player] = now;
        joinedS[player] = index;
      }
    }
  }

  private int[] receiversOf(int view) {
    return audience.viewOf(view) != view
        ? NOBODY
        : IntStream.concat(
                IntStream.of(view),
                IntStream.iterate(
                    audience.firstWatcher(view),
                    watcher -> watcher != Audience.NOBODY,
                    audience::nextWatcher))
            .toArray();
  }

  /**
   * Takes a row of the packet table. A spectator's row only repeats that of the player it watches.
   */
  void add(PacketBatch batch, int row) {
    int player = batch.player(row);
    int view = batch.view(row);
    if (view == PacketBatch.NO_VIEW) {
      upBytes[player] += batch.payloadBytes(row) + PacketBatch.HEADER_BYTES;
    } else if (view == player) {
      all[view].add(batch.timeUs(row), batch.viewSeq(row), batch.payloadBytes(row));
    }
  }

  public int index() {
    return index;
  }

  /**
   * The views of the living, and of those eliminated in this very second, which have no receivers.
   */
  public List<View> views() {
    return views;
  }

  /** A client's frames to the server. */
  public long upBytes(int player) {
    return upBytes[player];
  }

  /** For a receiver of a view with spectators, the second since which that has been so. */
  public int joinedS(int player) {
    return joinedS[player];
  }
}
