package org.stormtrace.study.cost;

import java.util.Arrays;
import org.stormtrace.traffic.PacketBatch;

/**
 * What a view's packets of one second weigh as UDP frames, from any one of them to the last: whole,
 * or split into a shared part and a receiver's own. An empty payload needs no frame.
 */
public final class FrameSums {
  private int packets;

  // Entry i covers the packets before i.
  private long[] whole = new long[32];
  private long[] shared = new long[32];
  private long[] own = new long[32];

  public void clear() {
    packets = 0;
  }

  public void add(int payloadBytes, int sharedBytes) {
    if (packets + 1 == whole.length) {
      whole = Arrays.copyOf(whole, 2 * whole.length);
      shared = Arrays.copyOf(shared, whole.length);
      own = Arrays.copyOf(own, whole.length);
    }
    whole[packets + 1] = whole[packets] + onWire(payloadBytes);
    shared[packets + 1] = shared[packets] + onWire(sharedBytes);
    own[packets + 1] = own[packets] + onWire(payloadBytes - sharedBytes);
    packets++;
  }

  private static int onWire(int payloadBytes) {
    return payloadBytes == 0 ? 0 : payloadBytes + PacketBatch.HEADER_BYTES;
  }

  public long whole(int firstPacket) {
    return whole[packets] - whole[firstPacket];
  }

  public long shared(int firstPacket) {
    return shared[packets] - shared[firstPacket];
  }

  public long own(int firstPacket) {
    return own[packets] - own[firstPacket];
  }
}
