package org.stormtrace.traffic.paper;

import org.apache.commons.rng.UniformRandomProvider;

/** The spells in which one view's down rate is unsteady: exponential gaps, then a fixed length. */
final class Anomalies {
  private final TrafficSettings settings;
  private final UniformRandomProvider random;
  private double startS;

  Anomalies(TrafficSettings settings, int steadyFromS, UniformRandomProvider random) {
    this.settings = settings;
    this.random = random;
    this.startS = steadyFromS + gapS();
  }

  /** Whether a second begins inside an anomaly. Seconds must be asked for in order. */
  boolean covers(int second) {
    if (settings.anomalyS() == 0) {
      return false;
    }
    while (second >= startS + settings.anomalyS()) {
      startS += settings.anomalyS() + gapS();
    }
    return second >= startS;
  }

  private double gapS() {
    return -settings.anomalyMeanGapS() * StrictMath.log(1 - random.nextDouble());
  }
}
