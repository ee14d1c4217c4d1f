package org.stormtrace.traffic.engine;

import java.util.OptionalInt;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.TrafficModel;
import org.stormtrace.world.MatchRecord;

/**
 * A user's traffic model, which is named if it throws or adds a packet that cannot be.
 *
 * @param fanoutGapUs takes the place of the model's own
 */
public record CheckedTraffic(Provided<TrafficModel> provided, OptionalInt fanoutGapUs)
    implements TrafficModel {
  private static final int MAX_PACKETS_PER_S = 10_000;

  public CheckedTraffic(Provided<TrafficModel> provided) {
    this(provided, OptionalInt.empty());
  }

  @Override
  public String name() {
    return provided.stamp().name();
  }

  @Override
  public Run start(MatchRecord match, long seed) {
    Run run = provided.call(() -> "at the start", () -> provided.plugin().start(match, seed));
    int openingEndS = provided.call(() -> "at the start", run::openingEndS);
    int gapUs =
        fanoutGapUs.orElseGet(() -> provided.call(() -> "at the start", () -> ownGapUs(run)));
    return new Run() {
      @Override
      public void up(int player, int second, State state, Packets out) {
        try (CheckedPackets packets = new CheckedPackets(out)) {
          provided.run(
              () -> "for client " + player + " at second " + second,
              () -> run.up(player, second, state, packets));
        }
      }

      @Override
      public void down(int view, int second, Activity activity, Packets out) {
        try (CheckedPackets packets = new CheckedPackets(out)) {
          provided.run(
              () -> "for view " + view + " at second " + second,
              () -> run.down(view, second, activity, packets));
        }
      }

      @Override
      public int openingEndS() {
        return openingEndS;
      }

      @Override
      public int fanoutGapUs() {
        return gapUs;
      }
    };
  }

  private static int ownGapUs(Run run) {
    int gapUs = run.fanoutGapUs();
    if (gapUs < 0 || gapUs > MatchTraffic.MAX_FANOUT_GAP_US) {
      throw new IllegalArgumentException(
          "the gap between copies is 0 to " + MatchTraffic.MAX_FANOUT_GAP_US + " us, not " + gapUs);
    }
    return gapUs;
  }

  private static final class CheckedPackets implements Packets, AutoCloseable {
    private final Packets out;
    private int count;
    private boolean closed;

    CheckedPackets(Packets out) {
      this.out = out;
    }

    @Override
    public void close() {
      closed = true;
    }

    @Override
    public void add(int offsetUs, int payloadBytes) {
      if (closed) {
        throw new IllegalStateException("these Packets were for an earlier call, and are closed");
      }
      if (offsetUs < 0 || offsetUs >= SecondOfPackets.MICROS) {
        throw new IllegalArgumentException(
            "an offset of " + offsetUs + " us is not within the second");
      }
      if (payloadBytes < 1 || payloadBytes > PacketBatch.MAX_PAYLOAD_BYTES) {
        throw new IllegalArgumentException(
            "a payload is 1 to " + PacketBatch.MAX_PAYLOAD_BYTES + " bytes, not " + payloadBytes);
      }
      if (++count > MAX_PACKETS_PER_S) {
        throw new IllegalArgumentException(
            "a stream has at most " + MAX_PACKETS_PER_S + " packets a second");
      }
      out.add(offsetUs, payloadBytes);
    }
  }
}
