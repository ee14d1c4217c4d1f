package org.stormtrace.traffic.measured;

import org.stormtrace.base.Check;
import org.stormtrace.traffic.PacketBatch;

/** The payload sizes that occur: {@code firstBytes} and every {@code stepBytes} from there. */
public record PayloadSizeGrid(int firstBytes, int stepBytes) {
  public static final int MAX_STEP_BYTES = 64;

  /** Every whole number. */
  public static final PayloadSizeGrid NONE = new PayloadSizeGrid(1, 1);

  public PayloadSizeGrid {
    Check.range("step_bytes", stepBytes, 1, MAX_STEP_BYTES);
    Check.range("first_bytes", firstBytes, 1, stepBytes);
  }

  /** The size on the lattice that is nearest, among those that fit in a packet. */
  public int nearest(double bytes) {
    int steps = (int) Math.max(0, (bytes - firstBytes) / stepBytes + 0.5);
    return firstBytes
        + stepBytes * Math.min(steps, (PacketBatch.MAX_PAYLOAD_BYTES - firstBytes) / stepBytes);
  }

  void check(String key, Distribution bytes) {
    for (int size : bytes.upTo()) {
      Check.that(
          nearest(size) == size,
          key + ".up_to",
          "%s is not on the lattice, within 1 to %s bytes; the nearest size is %s"
              .formatted(size, PacketBatch.MAX_PAYLOAD_BYTES, nearest(size)));
    }
  }
}
