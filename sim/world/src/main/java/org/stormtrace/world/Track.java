package org.stormtrace.world;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One player's position at each second, from 0 up to and including its last. Immutable. */
public final class Track {
  // Whole millimetres: the tables then hold exactly what the simulation saw.
  private final int[] coordinatesMm;
  private final int jumpS;
  private final int landS;

  private Track(int[] coordinatesMm, int jumpS, int landS) {
    this.coordinatesMm = coordinatesMm;
    this.jumpS = jumpS;
    this.landS = landS;
  }

  /** The second of the player's elimination, or the winner's last second. */
  public int lastSecond() {
    return coordinatesMm.length / 2 - 1;
  }

  public double xM(int second) {
    return xMm(second) / 1000.0;
  }

  public double yM(int second) {
    return yMm(second) / 1000.0;
  }

  public int xMm(int second) {
    return coordinatesMm[2 * second];
  }

  public int yMm(int second) {
    return coordinatesMm[2 * second + 1];
  }

  public Mode mode(int second) {
    return second < jumpS ? Mode.BUS : second < landS ? Mode.AIR : Mode.GROUND;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Track track
        && jumpS == track.jumpS
        && landS == track.landS
        && Arrays.equals(coordinatesMm, track.coordinatesMm);
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(coordinatesMm), jumpS, landS);
  }

  /** Collects a track second by second. Modes must come in the order bus, air, ground. */
  public static final class Builder {
    private int[] coordinatesMm = new int[256];
    private int seconds;
    private int jumpS;
    private int landS;

    public void add(int xMm, int yMm, Mode mode) {
      if (2 * seconds == coordinatesMm.length) {
        coordinatesMm = Arrays.copyOf(coordinatesMm, 4 * seconds);
      }
      coordinatesMm[2 * seconds] = xMm;
      coordinatesMm[2 * seconds + 1] = yMm;
      seconds++;
      jumpS = mode == Mode.BUS ? seconds : jumpS;
      landS = mode == Mode.GROUND ? landS : seconds;
    }

    public int seconds() {
      return seconds;
    }

    public Track build() {
      return new Track(Arrays.copyOf(coordinatesMm, 2 * seconds), jumpS, landS);
    }
  }
}
