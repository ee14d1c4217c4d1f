package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.world.MatchRecord;

/** Gathers a match's packets by the second, and hands each second to every scheme. */
final class SchemeRunner implements PacketSink {
  private record Context(MatchRecord record, Routes routes) implements DeliveryScheme.Context {}

  private record Running(String name, DeliveryScheme.Delivery delivery, Load load) {}

  private final Tree tree;
  private final int durationS;
  private final BackgroundPackets background;
  private final DoubleConsumer progress;
  private final SecondBuffer second;
  private final List<Running> schemes = new ArrayList<>();
  private final long[] viewSecondsBySize;
  private long spectatorBytes;
  private long endUs = 1_000_000;
  private boolean backgroundLeft;

  SchemeRunner(
      Comparison comparison,
      Tree tree,
      MatchRecord match,
      BackgroundPackets background,
      DoubleConsumer progress) {
    this.tree = tree;
    this.durationS = match.durationS();
    this.background = background;
    this.progress = progress;
    this.second = new SecondBuffer(match, tree, comparison.settings().sharedShare());
    this.viewSecondsBySize = new long[match.players() + 1];
    Context context = new Context(match, tree);
    for (DeliveryScheme scheme : comparison.schemes()) {
      schemes.add(new Running(scheme.name(), scheme.start(context), new Load(tree, durationS)));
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
    Map<String, Load> loads = new LinkedHashMap<>();
    schemes.forEach(scheme -> loads.put(scheme.name(), scheme.load()));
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
    for (Running scheme : schemes) {
      Load load = scheme.load();
      scheme.delivery().sendInputs(second, load);
      scheme.delivery().sendViews(second, load);
      load.down(Routes.SERVER_LINK, downBytes);
      load.up(Routes.SERVER_LINK, upBytes);
      load.endSecond(second.index());
    }
    for (ViewBuffer view : second.buffers()) {
      viewSecondsBySize[view.receiverCount()]++;
      spectatorBytes += (view.receiverCount() - 1) * view.frameBytes(0);
    }
    second.advance();
    endUs += 1_000_000;
    progress.accept((double) second.index() / durationS);
  }
}
