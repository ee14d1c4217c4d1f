package org.stormtrace.traffic.background;

import java.util.Arrays;
import java.util.List;
import org.stormtrace.traffic.Direction;

/** Runs several sources together, a second at a time, and puts their packets in time order. */
final class Mixer extends BackgroundPackets {
  private static final long WINDOW_US = 1_000_000;

  /** A packet is four longs: time; source and flow; sequence numbers; and its small fields. */
  private static final int LONGS = 4;

  private static final int DOWN_BIT = 1 << 24;
  private static final int TCP_BIT = 1 << 25;

  private final List<Service> services;
  private final List<BackgroundSource.Run> runs;
  private final long endUs;
  private final BackgroundOut out = new Out();
  private long[] pending = new long[1024 * LONGS];
  private int pendingCount;

  // This window's packets: the offset in microseconds in the high 32 bits, then an index in
  // pending.
  private long[] order = new long[1024];
  private int orderCount;
  private int position;
  private long fromUs;
  private long untilUs;
  private int running;

  Mixer(List<Service> services, List<BackgroundSource.Run> runs, long endUs) {
    this.services = services;
    this.runs = runs;
    this.endUs = runs.isEmpty() ? 0 : endUs;
  }

  @Override
  public boolean next() {
    while (position == orderCount) {
      if (untilUs >= endUs) {
        return false;
      }
      nextWindow();
    }
    int at = LONGS * (int) order[position++];
    int small = (int) pending[at + 3];
    set(
        pending[at],
        (int) (pending[at + 1] >>> 32),
        (int) pending[at + 1],
        (small & DOWN_BIT) == 0 ? Direction.UP : Direction.DOWN,
        (small & TCP_BIT) == 0 ? Protocol.UDP : Protocol.TCP,
        small & 0xFFFF);
    setTcp((small >>> 16) & 0xFF, (int) (pending[at + 2] >>> 32), (int) pending[at + 2]);
    return true;
  }

  private void nextWindow() {
    int kept = 0;
    for (int i = 0; i < pendingCount; i++) {
      if (pending[LONGS * i] >= untilUs) {
        System.arraycopy(pending, LONGS * i, pending, LONGS * kept++, LONGS);
      }
    }
    pendingCount = kept;
    fromUs = untilUs;
    untilUs = fromUs + WINDOW_US;
    for (running = 0; running < runs.size(); running++) {
      runs.get(running).advanceTo(untilUs, out);
    }
    if (order.length < pendingCount) {
      order = new long[pending.length / LONGS];
    }
    position = 0;
    orderCount = 0;
    for (int i = 0; i < pendingCount; i++) {
      if (pending[LONGS * i] < Math.min(untilUs, endUs)) {
        order[orderCount++] = ((pending[LONGS * i] - fromUs) << 32) | i;
      }
    }
    Arrays.sort(order, 0, orderCount);
  }

  private final class Out implements BackgroundOut {
    @Override
    public void udp(long timeUs, int flow, Direction direction, int payloadBytes) {
      add(timeUs, flow, direction, Protocol.UDP, payloadBytes, 0, 0);
    }

    @Override
    public void tcp(
        long timeUs, int flow, Direction direction, int payloadBytes, int flags, int seq, int ack) {
      add(
          timeUs,
          flow,
          direction,
          Protocol.TCP,
          payloadBytes,
          flags & 0xFF,
          ((long) seq << 32) | Integer.toUnsignedLong(ack));
    }

    private void add(
        long timeUs,
        int flow,
        Direction direction,
        Protocol protocol,
        int payloadBytes,
        int flags,
        long numbers) {
      if (timeUs < fromUs
          || flow < 0
          || payloadBytes < 0
          || payloadBytes > Ip.MTU_BYTES - Ip.headersBytes(protocol, flags)) {
        throw new IllegalArgumentException(
            "the source %s gave a packet of flow %s with %s bytes at %s us; it must fit 1500 IP bytes, and not be before %s us"
                .formatted(services.get(running).name(), flow, payloadBytes, timeUs, fromUs));
      }
      int at = LONGS * pendingCount++;
      if (at == pending.length) {
        pending = Arrays.copyOf(pending, 2 * at);
      }
      pending[at] = timeUs;
      pending[at + 1] = ((long) running << 32) | flow;
      pending[at + 2] = numbers;
      pending[at + 3] =
          payloadBytes
              | (flags << 16)
              | (direction == Direction.DOWN ? DOWN_BIT : 0)
              | (protocol == Protocol.TCP ? TCP_BIT : 0);
    }
  }
}
