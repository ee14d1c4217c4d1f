package org.stormtrace.traffic.background.wow;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import org.stormtrace.base.random.Seeds;

/**
 * Sizes and gaps of the game's messages: the paper's equations 1 to 3.
 *
 * <p>We read the paper's "218, 3" as 218.3 ms, and the exponent of its equation 1 as −(x / λ)^k.
 */
final class GameMessages {
  private static final double DOWN_SCALE_BYTES = 426;
  private static final double DOWN_SHAPE = 0.8196;
  private static final int MAX_DOWN_BYTES = 3010;

  /** A table, since a strict power for each message would cost more than all the rest. */
  private static final SharedStateDiscreteSampler DOWN_BYTES_LESS_ONE =
      GuideTableDiscreteSampler.of(
          new Seeds(0).random(),
          IntStream.range(0, MAX_DOWN_BYTES).mapToDouble(n -> above(n) - above(n + 1)).toArray());

  /** A stretch over which gaps are uniform. */
  private record Piece(double share, double fromUs, double toUs) {
    double weightUs() {
      return share * (fromUs + toUs) / 2;
    }

    long at(double partOfShare) {
      return (long) (fromUs + partOfShare * ((toUs - fromUs) / share));
    }
  }

  private static final Piece SHORT = new Piece(0.620, 0, 218_300);
  private static final Piece STEP = new Piece(0.257, 218_300, 251_200);
  private static final Piece LONG = new Piece(0.123, 251_200, 1_500_000);

  private final UniformRandomProvider random;
  private final DiscreteSampler downBytesLessOne;

  GameMessages(UniformRandomProvider random) {
    this.random = random;
    this.downBytesLessOne = DOWN_BYTES_LESS_ONE.withUniformRandomProvider(random);
  }

  private static double above(int bytes) {
    return StrictMath.exp(-StrictMath.pow(bytes / DOWN_SCALE_BYTES, DOWN_SHAPE));
  }

  int downBytes() {
    return 1 + downBytesLessOne.sample();
  }

  int upBytes() {
    double u = random.nextDouble();
    return u < 0.52 ? 6 : u < 0.52 + 0.14 ? 19 : 43;
  }

  long gapUs() {
    double u = random.nextDouble();
    if (u < SHORT.share) {
      return SHORT.at(u);
    }
    u -= SHORT.share;
    return u < STEP.share ? STEP.at(u) : LONG.at(u - STEP.share);
  }

  /** The wait from an arbitrary moment: a uniform part of a gap picked in proportion to length. */
  long remainingGapUs() {
    double u = random.nextDouble() * (SHORT.weightUs() + STEP.weightUs() + LONG.weightUs());
    Piece piece =
        u < SHORT.weightUs() ? SHORT : u < SHORT.weightUs() + STEP.weightUs() ? STEP : LONG;
    double least = piece.fromUs * piece.fromUs;
    double gapUs = Math.sqrt(least + random.nextDouble() * (piece.toUs * piece.toUs - least));
    return (long) (random.nextDouble() * gapUs);
  }
}
