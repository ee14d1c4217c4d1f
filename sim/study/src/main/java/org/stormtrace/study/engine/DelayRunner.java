package org.stormtrace.study.engine;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.delay.Receivers;
import org.stormtrace.study.delay.SchemeTransit;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.BackgroundPackets;

/** Hands a match's whole packet table, and its background, to some schemes in transit. */
final class DelayRunner implements PacketSink {
  private static final long SECOND_US = 1_000_000;

  private final SchemeTransit[] schemes;
  private final BackgroundPackets background;
  private final IntFunction<int[][]> neighbours;
  private final DoubleConsumer progress;
  private final int durationS;

  /** Only says who gets which view, and is given no packet. */
  private final SecondBuffer second;

  private long endUs = SECOND_US;
  private boolean backgroundLeft;

  /** {@code neighbours} gives, for a second, the players who need each player's updates. */
  DelayRunner(
      MatchContext match,
      List<SchemeTransit> schemes,
      BackgroundPackets background,
      IntFunction<int[][]> neighbours,
      DoubleConsumer progress) {
    this.schemes = schemes.toArray(SchemeTransit[]::new);
    this.background = background;
    this.neighbours = neighbours;
    this.progress = progress;
    durationS = match.record().durationS();
    second = new SecondBuffer(match.record(), match.routes(), Share.of(1), match.newCrowd());
    backgroundLeft = background.next();
    beginSecond();
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      long timeUs = batch.timeUs(row);
      while (timeUs >= endUs) {
        endSecond();
      }
      int player = batch.player(row);
      int view = batch.view(row);
      for (SchemeTransit scheme : schemes) {
        if (view == PacketBatch.NO_VIEW) {
          scheme.input(timeUs, player, batch.payloadBytes(row));
        } else if (view == player) {
          scheme.viewPacket(timeUs, view, batch.viewSeq(row), batch.payloadBytes(row));
        } else {
          scheme.copy(timeUs, player, view, batch.viewSeq(row));
        }
      }
    }
  }

  void finish() {
    while (second.index() < durationS) {
      endSecond();
    }
    Stream.of(schemes).forEach(SchemeTransit::finish);
  }

  private void endSecond() {
    for (; backgroundLeft && background.timeUs() < endUs; backgroundLeft = background.next()) {
      for (SchemeTransit scheme : schemes) {
        scheme.background(background.timeUs(), background.direction(), background.frameBytes());
      }
    }
    endUs += SECOND_US;
    beginSecond();
    progress.accept((double) second.index() / durationS);
  }

  private void beginSecond() {
    second.advance();
    if (second.index() < durationS) {
      int[][] hosts = Receivers.hostsByView(second);
      int[][] nearby = neighbours.apply(second.index());
      for (SchemeTransit scheme : schemes) {
        scheme.begin(second, hosts, nearby);
      }
    }
  }
}
