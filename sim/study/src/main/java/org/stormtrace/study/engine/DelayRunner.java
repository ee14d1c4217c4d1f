package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.List;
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
import org.stormtrace.study.delay.TableSecond;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;

/**
 * Hands a match's packet table, and its background, to the schemes in transit. It cuts the table
 * into stretches of whole seconds, and lets each scheme send a stretch at a time.
 *
 * <p>With a second thread, that thread works through the schemes while the caller gathers the next
 * stretch. The caller then takes the schemes that are left, and so stays one stretch ahead at most.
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

      for (TableSecond table : stretch) {
        if (table.index() < durationS) {
          second.advance();
          if (shown != second) {
            shown.advance();
          }
          transit.begin(second, shown, table);
        }
        transit.send(table);
      }
      if (isLast) {
        transit.finish();
      }
    }
  }

  private final List<Lane> lanes;
  private final BackgroundPackets background;
  private final IntFunction<int[][]> neighbours;
  private final int durationS;
  private final @Nullable ExecutorService otherThread;

  // By lane: the sending of the latest stretch, and of the one before.
  private List<FutureTask<?>> latest = List.of();
  private List<FutureTask<?>> earlier = List.of();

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
    second = new TableSecond(null, neighbours);
    backgroundLeft = background.next();
    otherThread = overlap == Overlap.NONE ? null : Executors.newSingleThreadExecutor();
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      long timeUs = batch.timeUs(row);
      while (timeUs >= endUs) {
        endSecond();
      }
      addBackgroundBefore(timeUs);
      second.add(batch, row);
    }
  }

  void finish() {
    do {
      endSecond();
    } while (second.index() < durationS);
    sendStretch(true);
    latest.forEach(FutureTask::run);
    earlier.forEach(DelayRunner::await);
    latest.forEach(DelayRunner::await);
  }

  private void addBackgroundBefore(long timeUs) {
    for (; backgroundLeft && background.timeUs() < timeUs; backgroundLeft = background.next()) {
      second.add(background);
    }
  }

  private void endSecond() {
    addBackgroundBefore(endUs);
    stretch.add(second);
    stretchRows += second.rows();
    // The first stretches are short, so that the compiler soon sees every scheme.
    if (stretchRows >= Math.min(STRETCH_ROWS, 1000L * second.index())) {
      sendStretch(false);
    }
    endUs += SECOND_US;
    second = new TableSecond(second, neighbours);
  }

  private void sendStretch(boolean isLast) {
    List<TableSecond> seconds = stretch;
    stretch = new ArrayList<>();
    stretchRows = 0;
    if (otherThread == null) {
      lanes.forEach(lane -> lane.send(seconds, isLast));
      return;
    }
    // Faults are reported in the order of one thread, whichever thread met them first.
    earlier.forEach(DelayRunner::await);
    earlier = latest;
    latest = new ArrayList<>();
    for (Lane lane : lanes) {
      FutureTask<?> before = earlier.isEmpty() ? null : earlier.get(latest.size());
      Runnable sending =
          () -> {
            if (before != null) {
              await(before);
            }
            lane.send(seconds, isLast);
          };
      latest.add(new FutureTask<>(sending, true));
    }
    latest.forEach(otherThread::execute);
    // A task that the other thread has begun is not run again.
    earlier.forEach(FutureTask::run);
  }

  private static void await(FutureTask<?> task) {
    try {
      task.get();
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
