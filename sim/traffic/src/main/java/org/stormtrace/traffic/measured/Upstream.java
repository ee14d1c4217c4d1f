package org.stormtrace.traffic.measured;

import java.util.List;
import org.stormtrace.base.Check;
import org.stormtrace.traffic.PacketBatch;

/**
 * What a client sends.
 *
 * <p>{@code lattice} gives the possible payload sizes, and {@code memory} the autocorrelation of
 * the score that selects a level. {@code play} and {@code spectate} give the sizes of a living
 * player and of a spectator. {@code death} is the burst that follows an elimination.
 *
 * @param levels of the frame rate, from slow to fast
 */
public record Upstream(
    PayloadSizeGrid lattice,
    Autocorrelation memory,
    List<Level> levels,
    Sizes play,
    Sizes spectate,
    Burst death) {
  public static final int MIN_MEAN_GAP_US = 500;
  public static final int MAX_GAP_US = 5_000_000;

  /** One level of the frame rate, and the share of all seconds that are spent at it. */
  public record Level(double share, Distribution gapUs) {
    public Level {
      Check.range("share", share, 0, 1);
      gapUs.checkRange("gap_us", 1, MAX_GAP_US);
      Check.that(
          gapUs.mean(1) >= MIN_MEAN_GAP_US,
          "gap_us",
          "the mean must be at least " + MIN_MEAN_GAP_US);
    }
  }

  /** A payload's size, by whether the one before it was small or large. */
  public record Sizes(int smallUpToBytes, Distribution afterSmall, Distribution afterLarge) {
    public Sizes {
      Check.range("small_up_to_bytes", smallUpToBytes, 1, PacketBatch.MAX_PAYLOAD_BYTES);
    }

    private void check(String key, PayloadSizeGrid lattice) {
      lattice.check(key + ".after_small", afterSmall);
      lattice.check(key + ".after_large", afterLarge);
    }
  }

  public Upstream {
    levels = List.copyOf(levels);
    Levels.check(levels.stream().map(Level::share).toList());
    play.check("play", lattice);
    spectate.check("spectate", lattice);
    lattice.check("death.bytes", death.bytes());
  }

  /** The mean rate once the opening is over. */
  public double packetsPerS() {
    return levels.stream().mapToDouble(level -> level.share() * 1e6 / level.gapUs().mean(1)).sum();
  }
}
