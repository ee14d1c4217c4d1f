package org.stormtrace.mapdata.positions;

/**
 * A player's way from the bus to the ground.
 *
 * @param xM with {@code yM}, where it landed or else was first seen on the ground
 */
public record ObservedDescent(Moment jump, Moment landing, double xM, double yM) {
  /** A time that lies between two others. Both are equal if it is known, and NaN if it is not. */
  public record Moment(double fromS, double toS) {
    static final Moment UNKNOWN = at(Double.NaN);

    /** Its multiples spread evenly over an interval, however many are taken. */
    private static final double GOLDEN = 0.618_033_988_749_895;

    static Moment at(double timeS) {
      return new Moment(timeS, timeS);
    }

    public double middleS() {
      return (fromS + toS) / 2;
    }

    /** A time within it. Those of many numbers spread evenly, where middles would pile up. */
    public double spreadS(int number) {
      return fromS + (number + 1) * GOLDEN % 1 * (toS - fromS);
    }

    public boolean isExact() {
      return toS - fromS == 0;
    }
  }
}
