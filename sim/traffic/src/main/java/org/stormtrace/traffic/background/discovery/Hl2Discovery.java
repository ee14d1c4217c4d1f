package org.stormtrace.traffic.background.discovery;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HexFormat;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.traffic.background.random.Draws;

/**
 * Probes from Half-Life 2 server browsers, after Armitage and Branch (CAIA report 090225A).
 *
 * <p>The paper's Peak is the longest median inter-arrival time, not the highest rate, so it belongs
 * to the least busy hour. We take the paper's logarithm to be natural.
 */
public record Hl2Discovery(
    @About("Clock hour at time 0; 18.5 is half past six in the evening. [assumed]")
        double startHour,
    @About("The clock hour with the fewest probes. [assumed]") int leastBusyHour,
    @About("Base: the median gap that the daily curve nears in its busiest hour. [paper]")
        double baseGapS,
    @About("Peak: the median gap in the least busy hour. [paper]") double peakGapS,
    @About("Payload of a reply; 0 for no replies. The paper says only hundreds. [assumed]")
        int replyBytes,
    @About("Time from a probe to its reply. [assumed]") double replyDelayMs,
    @About("The server's UDP port. The paper's server had 27016. [Source engine's default]")
        int port)
    implements BackgroundSource {

  public static final Hl2Discovery PAPER = new Hl2Discovery(0, 12, 0.818, 2.019, 250, 1, 27_015);

  static final String PROBE_HEX =
      "ffffffff" + HexFormat.of().formatHex("TSource Engine Query".getBytes(US_ASCII)) + "00";

  /** Keeps flow numbers within an int for about two years of traffic. */
  private static final double MIN_GAP_S = 0.02;

  private static final double MAX_GAP_S = 3600;

  public Hl2Discovery {
    Check.range("start_hour", startHour, 0, 24);
    Check.range("least_busy_hour", leastBusyHour, 0, 23);
    Check.range("base_gap_s", baseGapS, MIN_GAP_S, MAX_GAP_S);
    Check.range("peak_gap_s", peakGapS, MIN_GAP_S, MAX_GAP_S);
    Check.that(
        peakGapS >= baseGapS,
        "peak_gap_s",
        "is the gap of the least busy hour, so must be at least base_gap_s, "
            + Numbers.text(baseGapS));
    Check.range("reply_bytes", replyBytes, 0, Ip.MTU_BYTES - Ip.UDP_HEADERS_BYTES);
    Check.range("reply_delay_ms", replyDelayMs, 0, 1000);
    Check.range("port", port, 1, 65_535);
  }

  /** The paper's equations 2 and 3. */
  double probesPerS(int clockHour) {
    int x = Math.floorMod(clockHour - leastBusyHour + 12, 24) - 12;
    double medianGapS = baseGapS + (peakGapS - baseGapS) * StrictMath.exp(-Math.abs(x / 4.0));
    return StrictMath.log(2) / medianGapS;
  }

  @Override
  public Service service() {
    return new Service("hl2-discovery", port, PROBE_HEX, "");
  }

  @Override
  public Run start(long seed) {
    return new Probes(this, new Draws(new Seeds(seed)));
  }
}
