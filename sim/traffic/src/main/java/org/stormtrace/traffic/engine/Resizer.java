package org.stormtrace.traffic.engine;

import java.util.function.DoubleToIntFunction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.TrafficModel.Packets;

/**
 * Scales the payloads of views, and keeps each view's total. What rounding leaves over goes into
 * the view's next packet, and a payload that outgrows a packet is sent as several at one time.
 */
public final class Resizer {
  private final double factor;
  private final DoubleToIntFunction nearestBytes;
  private final int largestBytes;
  private final double[] owedBytes;

  /** {@code nearestBytes} gives the nearest size that a packet can have. */
  public Resizer(double factor, DoubleToIntFunction nearestBytes, int views) {
    this.factor = factor;
    this.nearestBytes = nearestBytes;
    this.largestBytes = nearestBytes.applyAsInt(PacketBatch.MAX_PAYLOAD_BYTES);
    this.owedBytes = new double[views];
  }

  /** Takes a view's packets, and hands them to {@code out} in their new sizes. */
  public Packets into(int view, Packets out) {
    return factor == 1 ? out : (offsetUs, payloadBytes) -> add(view, offsetUs, payloadBytes, out);
  }

  private void add(int view, int offsetUs, int payloadBytes, Packets out) {
    double owed = owedBytes[view] + factor * SecondOfPackets.fitting(payloadBytes);
    int bytes;
    do {
      bytes = nearestBytes.applyAsInt(owed);
      out.add(offsetUs, bytes);
      owed -= bytes;
    } while (bytes == largestBytes && owed >= 1);
    // Where the smallest packet is more than was due, a busy spell must not pay for a long calm.
    owedBytes[view] = Math.max(owed, -largestBytes);
  }
}
