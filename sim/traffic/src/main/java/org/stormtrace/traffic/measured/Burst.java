package org.stormtrace.traffic.measured;

import org.stormtrace.base.Check;

/** Extra packets that follow an event after a delay, with gaps uniform from 0 to twice the mean. */
public record Burst(int packets, int delayUs, int gapUs, Distribution bytes) {
  public static final int MAX_PACKETS = 1000;
  public static final int MAX_GAP_US = 1_000_000;

  public Burst {
    Check.range("packets", packets, 0, MAX_PACKETS);
    Check.range("delay_us", delayUs, 0, 60_000_000);
    Check.range("gap_us", gapUs, 0, MAX_GAP_US);
  }

  public static Burst none(PayloadSizeGrid lattice) {
    return new Burst(0, 0, 0, Distribution.of(lattice.firstBytes()));
  }
}
