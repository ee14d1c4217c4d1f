package org.stormtrace.traffic.measured;

import java.util.List;
import java.util.Optional;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Since;
import org.stormtrace.traffic.engine.MatchTraffic;

/**
 * What the server sends once the opening is over. A send is the packets of one tick.
 *
 * <p>{@code lattice} gives the possible payload sizes, and {@code memory} the autocorrelation of
 * the activity score that selects a level. {@code view_switch} is the burst that is sent when
 * spectators switch to a view.
 *
 * @param jitterUs how far a send is from its tick
 * @param ticksPerSend 1 if no tick is skipped
 * @param followGapUs the gap before each further packet of a send
 * @param levels of activity, from quiet to busy
 * @param burstShare the share of switches of view that bring a whole burst. Without it, each brings
 *     a shortened one.
 * @param lateShare the share of sends that miss their tick, and go out just before the next send
 * @param runShare the share of seconds whose largest packets come in one run
 * @param fanoutGapUs the time between the copies of one packet
 */
public record Downstream(
    int tickUs,
    Distribution jitterUs,
    double ticksPerSend,
    Distribution followGapUs,
    PayloadSizeGrid lattice,
    Autocorrelation memory,
    List<Level> levels,
    Burst viewSwitch,
    @Since(version = 2, before = "null") Optional<Double> burstShare,
    @Since(version = 2, before = "0") double lateShare,
    @Since(version = 2, before = "0") double runShare,
    @Since(version = 2, before = "0") int fanoutGapUs) {
  public static final int MIN_TICK_US = 1000;
  public static final int MAX_TICK_US = 1_000_000;
  public static final int MAX_TICKS_PER_SEND = 1000;

  /**
   * One client's capture cannot show the gap between copies. This is about the time that a full
   * packet takes on a link of 1 Gbit/s.
   */
  public static final int ASSUMED_FANOUT_GAP_US = 10;

  /** One level of activity, and the share of all seconds that are spent at it. */
  public record Level(double share, double packetsPerSend, Distribution bytes) {
    public Level {
      Check.range("share", share, 0, 1);
    }
  }

  public Downstream {
    levels = List.copyOf(levels);
    Check.range("tick_us", tickUs, MIN_TICK_US, MAX_TICK_US);
    jitterUs.checkRange("jitter_us", -tickUs, tickUs);
    Check.range("ticks_per_send", ticksPerSend, 1, MAX_TICKS_PER_SEND);
    followGapUs.checkRange("follow_gap_us", 0, tickUs);
    Levels.check(levels.stream().map(Level::share).toList());
    for (int i = 0; i < levels.size(); i++) {
      Level level = levels.get(i);
      Check.range(
          "levels." + i + ".packets_per_send",
          level.packetsPerSend(),
          1,
          maxPacketsPerSend(tickUs));
      lattice.check("levels." + i + ".bytes", level.bytes());
    }
    lattice.check("view_switch.bytes", viewSwitch.bytes());
    burstShare.ifPresent(share -> Check.range("burst_share", share, 0, 1));
    Check.range("late_share", lateShare, 0, 1);
    Check.range("run_share", runShare, 0, 1);
    Check.range("fanout_gap_us", fanoutGapUs, 0, MatchTraffic.MAX_FANOUT_GAP_US);
  }

  /** Keeps a stream within 2,000 packets a second. */
  public static double maxPacketsPerSend(int tickUs) {
    return Math.floor(tickUs / 500.0);
  }

  /** The mean rate, without bursts. */
  public double packetsPerS() {
    return levels.stream().mapToDouble(level -> level.share() * level.packetsPerSend()).sum()
        * 1e6
        / tickUs
        / ticksPerSend;
  }

  /** The mean payload of a send. */
  public double bytesPerSend() {
    return levels.stream().mapToDouble(level -> level.share() * bytesPerSend(level)).sum();
  }

  double bytesPerSend(Level level) {
    return level.packetsPerSend() * level.bytes().mean(lattice.stepBytes());
  }
}
