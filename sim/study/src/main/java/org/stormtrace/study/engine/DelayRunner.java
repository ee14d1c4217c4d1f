package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.audience.Crowd;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.delay.SchemeTransit;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;

/**
 * Hands a match's packet table, and its background, to the schemes in transit. It cuts the table
 * into stretches of whole seconds, and lets each scheme send a stretch at a time.
 *
 * <p>With a second thread, that thread begins with the slowest schemes while the caller gathers the
 * next stretch. The caller then takes the schemes that are left.
 */
final class DelayRunner implements PacketSink, AutoCloseable {
  private static final long SECOND_US = 1_000_000;
  private static final int STRETCH_ROWS = 100_000;

  /** One scheme, with its own account of who gets which view. */
  static final class Lane {
    private final SchemeTransit transit;
    private final SecondBuffer second;
    private final SecondBuffer shown;
    private final int durationS;
    private long lastNanos;

    Lane(SchemeTransit transit, MatchContext match, boolean servesViewers) {
      this.transit = transit;
      this.durationS = match.record().durationS();
      second = new SecondBuffer(match.record(), match.routes(), Share.of(1), match.newCrowd());
      shown =
          servesViewers
              ? second
              : new SecondBuffer(
                  match.record(), match.routes(), Share.of(1), Crowd.none(match.record()));
    }

    private void send(List<TableSecond> stretch, boolean isLast) {
      long startNanos = System.nanoTime();
      for (TableSecond table : stretch) {
        if (table.index < durationS) {
          second.advance();
          if (shown != second) {
            shown.advance();
          }
          transit.begin(second, shown, table.neighbours);
        }
        table.sendBy(transit);
      }
      if (isLast) {
        transit.finish();
      }
      lastNanos = System.nanoTime() - startNanos;
    }
  }

  private final List<Lane> lanes;
  private final BackgroundPackets background;
  private final IntFunction<int[][]> neighbours;
  private final int durationS;
  private final @Nullable ExecutorService otherThread;

  /** By lane: the sending of the previous stretch. */
  private final Map<Lane, FutureTask<?>> running = new LinkedHashMap<>();

  private List<TableSecond> stretch = new ArrayList<>();
  private int stretchRows;
  private TableSecond second;
  private long endUs = SECOND_US;
  private boolean backgroundLeft;

  /** {@code neighbours} gives, for a second, the players who need each player's updates. */
  DelayRunner(
      List<Lane> lanes,
      BackgroundPackets background,
      IntFunction<int[][]> neighbours,
      int durationS,
      Overlap overlap) {
    this.lanes = lanes;
    this.background = background;
    this.neighbours = neighbours;
    this.durationS = durationS;
    second = new TableSecond(0, neighbours.apply(0), 1024);
    backgroundLeft = background.next();
    otherThread = overlap == Overlap.NONE ? null : Executors.newSingleThreadExecutor();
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

  void finish() {
    do {
      endSecond();
    } while (second.index < durationS);
    sendStretch(true);
    awaitLanes();
  }

  private void endSecond() {
    for (; backgroundLeft && background.timeUs() < endUs; backgroundLeft = background.next()) {
      second.add(background);
    }
    stretch.add(second);
    stretchRows += second.rows();
    if (stretchRows >= STRETCH_ROWS) {
      sendStretch(false);
    }
    endUs += SECOND_US;
    int next = second.index + 1;
    second = new TableSecond(next, neighbours.apply(next), second.rows() + second.rows() / 16 + 64);
  }

  private void sendStretch(boolean isLast) {
    awaitLanes();
    List<TableSecond> seconds = stretch;
    stretch = new ArrayList<>();
    stretchRows = 0;
    if (otherThread == null) {
      lanes.forEach(lane -> lane.send(seconds, isLast));
      return;
    }
    for (Lane lane :
        lanes.stream().sorted(Comparator.comparingLong(each -> -each.lastNanos)).toList()) {
      FutureTask<?> task = new FutureTask<>(() -> lane.send(seconds, isLast), true);
      running.put(lane, task);
      otherThread.execute(task);
    }
  }

  /** Faults are reported in the order of the schemes, whichever thread met them first. */
  private void awaitLanes() {
    // A task that the other thread has begun is not run again.
    running.values().forEach(FutureTask::run);
    try {
      for (Lane lane : lanes) {
        FutureTask<?> task = running.remove(lane);
        if (task != null) {
          task.get();
        }
      }
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  @Override
  public void close() {
    if (otherThread != null) {
      otherThread.shutdownNow();
    }
  }
}
