package org.stormtrace.traffic.background.discovery;

import java.util.Arrays;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundOut;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.random.Draws;

/** A Poisson process whose rate changes on the hour. Each probe is a flow. */
final class Probes implements BackgroundSource.Run {
  private static final long HOUR_US = 3_600_000_000L;
  private static final int PROBE_BYTES = Hl2Discovery.PROBE_HEX.length() / 2;

  private final Draws draws;
  private final double[] meanGapUs = new double[24];
  private final int replyBytes;
  private final long replyDelayUs;
  private int clockHour;
  private long hourEndUs;
  private long nextUs;
  private int flow;

  Probes(Hl2Discovery settings, Draws draws) {
    this.draws = draws;
    Arrays.setAll(meanGapUs, hour -> 1e6 / settings.probesPerS(hour));
    replyBytes = settings.replyBytes();
    replyDelayUs = Math.round(settings.replyDelayMs() * 1000);
    long startUs = Math.round(settings.startHour() * HOUR_US);
    clockHour = (int) (startUs / HOUR_US % 24);
    hourEndUs = HOUR_US - startUs % HOUR_US;
    drawNext();
  }

  @Override
  public void advanceTo(long untilUs, BackgroundOut out) {
    while (nextUs < untilUs) {
      out.udp(nextUs, flow, Direction.UP, PROBE_BYTES);
      if (replyBytes > 0) {
        out.udp(nextUs + replyDelayUs, flow, Direction.DOWN, replyBytes);
      }
      flow++;
      drawNext();
    }
  }

  // A gap has no memory, so drawing it afresh on the hour changes the rate exactly there.
  private void drawNext() {
    while (true) {
      nextUs += Math.round(draws.exponential(meanGapUs[clockHour]));
      if (nextUs < hourEndUs) {
        return;
      }
      nextUs = hourEndUs;
      hourEndUs += HOUR_US;
      clockHour = (clockHour + 1) % 24;
    }
  }
}
