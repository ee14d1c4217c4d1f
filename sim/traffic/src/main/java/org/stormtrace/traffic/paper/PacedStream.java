package org.stormtrace.traffic.paper;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.TrafficModel.Packets;
import org.stormtrace.traffic.engine.SecondOfPackets;
import org.stormtrace.traffic.paper.TrafficSettings.Normal;

/** One stream of the paper's model: evenly paced within a second, with normal sizes. */
final class PacedStream {
  /**
   * What carrying fractions over adds to the variance of a second's count: two uniform remainders.
   */
  private static final double CARRY_VARIANCE = 1 / 6.0;

  private final ContinuousSampler rateNoise;
  private final ZigguratSampler.NormalizedGaussian sizeNoise;

  /**
   * How far off the next packet is, in packets. It starts at random, which is the stream's phase.
   */
  private double due;

  PacedStream(Seeds seeds) {
    UniformRandomProvider random = seeds.child("rate").random();
    this.due = random.nextDouble();
    this.rateNoise = ZigguratSampler.NormalizedGaussian.of(random);
    this.sizeNoise = ZigguratSampler.NormalizedGaussian.of(seeds.child("size").random());
  }

  /**
   * A rate for one second, such that the whole packets counted in a second have this distribution.
   */
  double drawRate(Normal count) {
    double sd = Math.sqrt(Math.max(0, count.sd() * count.sd() - CARRY_VARIANCE));
    return Math.max(0, count.mean() + sd * rateNoise.sample());
  }

  void emit(double packetsPerS, double meanBytes, double sdBytes, Packets out) {
    double gapUs = SecondOfPackets.MICROS / packetsPerS;
    double next = due;
    for (; next < packetsPerS; next++) {
      int offsetUs = Math.min(SecondOfPackets.MICROS - 1, (int) (next * gapUs));
      out.add(offsetUs, (int) (meanBytes + 0.5 + sdBytes * sizeNoise.sample()));
    }
    due = next - packetsPerS;
  }
}
