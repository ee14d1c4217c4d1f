package org.stormtrace.fit.movement;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.TraceMotion;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import org.stormtrace.world.measured.Flight;

/** A round that shows a flight and a landing, with a position in whole pixels for each second. */
final class LandedRound {
  /** Later rows belong to no match; the bound keeps a wrong clock from taking the memory. */
  private static final int MAX_S = 7200;

  private final int[] xPx;
  private final int[] yPx;
  // Null where a second has no trusted row.
  private final @Nullable TraceMotion[] motions;
  private final HeatmapSettings settings;
  private final boolean solo;
  private final double jumpPhaseEndS;
  private int landS;

  private LandedRound(Round round, HeatmapSettings settings) {
    int seconds = seconds(round);
    this.solo = round.groupSize() == 1;
    this.jumpPhaseEndS = LateStart.jumpPhaseEndS(round);
    this.xPx = new int[seconds];
    this.yPx = new int[seconds];
    this.motions = new TraceMotion[seconds];
    this.settings = settings;
  }

  /** Empty unless the round shows a landing, which ties it to the match's clock. */
  static Optional<LandedRound> of(Round round, HeatmapSettings settings) {
    LandedRound landed = read(round, settings);
    boolean lands =
        landed.landS > 0
            && IntStream.rangeClosed(1, 3).anyMatch(s -> landed.onGround(landed.landS + s));
    return lands ? Optional.of(landed) : Optional.empty();
  }

  /** A whole match has its clock anyway, so this is empty only if the player is never down. */
  static Optional<LandedRound> ofWhole(Round round, HeatmapSettings settings) {
    OptionalInt downS = firstGroundS(round);
    if (downS.isEmpty()) {
      return Optional.empty();
    }
    LandedRound landed = read(round, settings);
    landed.landS = Math.max(0, downS.getAsInt() - 1);
    return Optional.of(landed);
  }

  /** Of a round from a whole match. */
  static OptionalInt firstGroundS(Round round) {
    int down = round.whole().orElseThrow().motions().indexOf(TraceMotion.GROUND);
    return down < 0 ? OptionalInt.empty() : OptionalInt.of(round.samples().get(down).timeS());
  }

  private static LandedRound read(Round round, HeatmapSettings settings) {
    LandedRound landed = new LandedRound(round, settings);
    List<TraceMotion> motions = TraceMotion.of(round, settings);
    for (int i = 0; i < motions.size(); i++) {
      Round.Sample sample = round.samples().get(i);
      int second = sample.timeS();
      TraceMotion motion = motions.get(i);
      if (sample.trusted()
          && motion != TraceMotion.REPEATED
          && second < landed.seconds()
          && Math.max(sample.xPx(), sample.yPx()) <= settings.imagePx()) {
        landed.xPx[second] = (int) Math.round(sample.xPx());
        landed.yPx[second] = (int) Math.round(sample.yPx());
        landed.motions[second] = motion;
        if (motion == TraceMotion.FLIGHT
            && second <= Math.min(Flight.MAX_S, settings.landingByS())) {
          landed.landS = second;
        }
      }
    }
    return landed;
  }

  static int seconds(Round round) {
    return 1
        + Math.min(MAX_S, round.samples().stream().mapToInt(Round.Sample::timeS).max().orElse(-1));
  }

  int seconds() {
    return motions.length;
  }

  LandingFit.Landing landing() {
    return new LandingFit.Landing(xM(landS), yM(landS), solo);
  }

  /** Whether the round is known to have been played alone. */
  boolean solo() {
    return solo;
  }

  /** NaN if the round does not show it. */
  double jumpPhaseEndS() {
    return jumpPhaseEndS;
  }

  /** The last second of the opening flight. */
  int landS() {
    return landS;
  }

  boolean seen(int second) {
    return second < motions.length && motions[second] != null;
  }

  boolean onGround(int second) {
    return seen(second) && motions[second] == TraceMotion.GROUND;
  }

  int xPx(int second) {
    return xPx[second];
  }

  int yPx(int second) {
    return yPx[second];
  }

  double xM(int second) {
    return settings.metres(xPx[second]);
  }

  double yM(int second) {
    return settings.metres(yPx[second]);
  }

  /** The straight distance between two seconds; NaN unless both were seen. */
  double distanceM(int fromS, int toS) {
    return seen(fromS) && seen(toS)
        ? StrictMath.hypot(xM(toS) - xM(fromS), yM(toS) - yM(fromS))
        : Double.NaN;
  }
}
