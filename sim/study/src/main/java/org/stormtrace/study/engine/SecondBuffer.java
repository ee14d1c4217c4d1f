package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;
import org.stormtrace.study.audience.Crowd;
import org.stormtrace.study.cost.Share;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.engine.Audience;
import org.stormtrace.world.MatchRecord;

/** Collects one second of a match's packets, by view. */
final class SecondBuffer implements TrafficSecond {
  private static final int[] NOBODY = {};

  private final Tree tree;
  private final int durationS;
  private final Audience audience;
  private final Crowd crowd;
  private final ViewBuffer[] all;
  private final List<ViewBuffer> views = new ArrayList<>();
  private final List<View> readOnlyViews = Collections.unmodifiableList(views);
  private final long[] upBytes;

  /** By player: the watched view that it receives, if any. */
  private final int[] group;

  private final int[] joinedS;
  private int index = -1;

  SecondBuffer(MatchRecord match, Tree tree, Share shared, Crowd crowd) {
    this.tree = tree;
    this.durationS = match.durationS();
    this.audience = new Audience(match);
    this.crowd = crowd;
    this.all =
        IntStream.range(0, match.players())
            .mapToObj(player -> new ViewBuffer(player, shared, crowd))
            .toArray(ViewBuffer[]::new);
    this.upBytes = new long[all.length];
    this.group = new int[all.length];
    this.joinedS = new int[all.length];
    Arrays.fill(group, Audience.NOBODY);
    views.addAll(List.of(all));
  }

  /** Moves on to the next second, which has no packets yet. */
  void advance() {
    if (++index == durationS) {
      return;
    }
    boolean moved = audience.advanceTo(index) || index == 0 || crowd.count() > 0;
    crowd.advance();
    Arrays.fill(upBytes, 0);
    for (ViewBuffer view : views) {
      view.startSecond();
      if (moved) {
        view.setReceivers(receiversOf(view.player()), tree);
      }
    }
    views.removeIf(view -> view.groupSize() == 0 && !view.hasChanged());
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
    if (audience.viewOf(view) != view) {
      return NOBODY;
    }
    return audience.receivers(view).toArray();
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

  List<ViewBuffer> buffers() {
    return views;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public int players() {
    return all.length;
  }

  @Override
  public List<View> views() {
    return readOnlyViews;
  }

  @Override
  public long inputFrameBytes(int player) {
    return upBytes[player];
  }

  @Override
  public int joinedS(int player) {
    return joinedS[player];
  }

  @Override
  public Viewers viewers() {
    return crowd;
  }
}
