package org.stormtrace.study.engine;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import org.stormtrace.study.result.MatchResult;
import org.stormtrace.study.scheme.Delivery;
import org.stormtrace.study.scheme.Scheme;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.world.MatchRecord;

/** Gathers a match's packets by the second, and hands each second to every scheme. */
final class SchemeRunner implements PacketSink {

  private final Tree tree;
  private final int durationS;
  private final BackgroundPackets background;
  private final DoubleConsumer progress;
  private final TrafficSecond second;
  private final Map<Scheme, Delivery> deliveries = new EnumMap<>(Scheme.class);
  private final Map<Scheme, Load> loads = new EnumMap<>(Scheme.class);
  private final long[] viewSecondsBySize;
  private long spectatorBytes;
  private long endUs = 1_000_000;
  private boolean backgroundLeft;

  SchemeRunner(
      StudySettings settings,
      Tree tree,
      MatchRecord match,
      BackgroundPackets background,
      DoubleConsumer progress) {
    this.tree = tree;
    this.durationS = match.durationS();
    this.background = background;
    this.progress = progress;
    this.second = new TrafficSecond(match, tree, settings.sharedShare());
    this.viewSecondsBySize = new long[match.players() + 1];
    for (Scheme scheme : settings.schemes()) {
      deliveries.put(scheme, scheme.start(settings, tree, match));
      loads.put(scheme, new Load(tree, durationS));
    }
    backgroundLeft = background.next();
    second.advance();
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      while (batch.timeUs(row) >= endUs) {
        endSecond();
      }
      second.add(batch, row);
    }
  }

  MatchResult finish(long seed, int match) {
    while (second.index() < durationS) {
      endSecond();
    }
    SortedMap<Integer, Long> sizes = new TreeMap<>();
    for (int size = 1; size < viewSecondsBySize.length; size++) {
      if (viewSecondsBySize[size] > 0) {
        sizes.put(size, viewSecondsBySize[size]);
      }
    }
    return new MatchResult(
        seed,
        match,
        tree,
        Collections.unmodifiableMap(loads),
        spectatorBytes,
        Collections.unmodifiableSortedMap(sizes));
  }

  private void endSecond() {
    long downBytes = 0;
    long upBytes = 0;
    for (; backgroundLeft && background.timeUs() < endUs; backgroundLeft = background.next()) {
      if (background.direction() == Direction.DOWN) {
        downBytes += background.frameBytes();
      } else {
        upBytes += background.frameBytes();
      }
    }
    for (Map.Entry<Scheme, Load> entry : loads.entrySet()) {
      Load load = entry.getValue();
      Objects.requireNonNull(deliveries.get(entry.getKey())).carry(second, load);
      load.down().link(Tree.SERVER_LINK, downBytes);
      load.up().link(Tree.SERVER_LINK, upBytes);
      load.endSecond(second.index());
    }
    for (View view : second.views()) {
      viewSecondsBySize[view.receivers().length]++;
      spectatorBytes += (view.receivers().length - 1) * view.wholeBytes(0);
    }
    second.advance();
    endUs += 1_000_000;
    progress.accept((double) second.index() / durationS);
  }
}
