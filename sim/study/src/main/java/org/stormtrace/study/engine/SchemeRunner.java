package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.audience.Crowd;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.cost.UnicastCopies;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.engine.StudySink;

/** Gathers a match's packets by the second, and hands each second to every scheme. */
final class SchemeRunner implements StudySink {
  /** {@code seen} is the second as this scheme is shown it. */
  private record Running(
      String name, DeliveryScheme.Delivery delivery, SecondBuffer seen, Load load) {}

  private final Tree tree;
  private final int durationS;
  private final BackgroundPackets background;
  private final DoubleConsumer progress;
  private final SecondBuffer second;

  /** For the schemes that do not serve viewers; null if there are none, or no viewers. */
  private @Nullable SecondBuffer withoutViewers;

  private final List<Running> schemes = new ArrayList<>();
  private final long[] viewSecondsBySize;
  private long spectatorBytes;
  private long backgroundEgressBytes;
  private long endUs = 1_000_000;
  private boolean backgroundLeft;

  SchemeRunner(
      Comparison comparison,
      MatchContext match,
      BackgroundPackets background,
      DoubleConsumer progress) {
    this.tree = match.routes();
    this.durationS = match.record().durationS();
    this.background = background;
    this.progress = progress;
    Share shared = Share.of(comparison.settings().sharedShare());
    int viewers = comparison.settings().audience().viewers();
    this.second = new SecondBuffer(match.record(), tree, shared, match.newCrowd());
    this.viewSecondsBySize = new long[tree.players() + viewers + 1];
    for (DeliveryScheme scheme : comparison.schemes()) {
      SecondBuffer seen = second;
      if (viewers > 0 && !scheme.servesViewers()) {
        if (withoutViewers == null) {
          withoutViewers =
              new SecondBuffer(match.record(), tree, shared, Crowd.none(match.record()));
        }
        seen = withoutViewers;
      }
      schemes.add(new Running(scheme.name(), scheme.start(match), seen, new Load(tree, durationS)));
    }
    backgroundLeft = background.next();
    advance();
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      while (batch.timeUs(row) >= endUs) {
        endSecond();
      }
      second.add(batch, row);
      if (withoutViewers != null) {
        withoutViewers.add(batch, row);
      }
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
        backgroundEgressBytes,
        Collections.unmodifiableSortedMap(sizes),
        Map.of());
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
    backgroundEgressBytes += downBytes;
    for (Running scheme : schemes) {
      Load load = scheme.load();
      scheme.delivery().sendInputs(scheme.seen(), load);
      scheme.delivery().sendViews(scheme.seen(), load);
      if (scheme.seen() != second) {
        second.views().forEach(view -> UnicastCopies.toEachViewer(view, view.frameBytes(0), load));
      }
      load.down(Routes.SERVER_LINK, downBytes);
      load.up(Routes.SERVER_LINK, upBytes);
      load.endSecond(second.index());
    }
    for (ViewBuffer view : second.buffers()) {
      int size = view.groupSize();
      viewSecondsBySize[size]++;
      spectatorBytes += (size - 1) * view.frameBytes(0);
    }
    advance();
    endUs += 1_000_000;
    progress.accept((double) second.index() / durationS);
  }

  private void advance() {
    second.advance();
    if (withoutViewers != null) {
      withoutViewers.advance();
    }
  }
}
