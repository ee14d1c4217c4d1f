package org.stormtrace.experiment.fleet.curve;

import org.stormtrace.base.text.Words;

/**
 * How a curve of players became a rate of starts.
 *
 * @param connectedS the seconds for which a match's players stay connected, added up; the pool's
 *     mean
 * @param leadS how far the rate of starts is ahead of the curve
 * @param error the most by which the expected players differ from a row of the curve, as a share of
 *     the curve's peak
 */
public record PlayerConversion(double connectedS, double leadS, double error) {
  private static final double NOTABLE_ERROR = 0.05;

  public String inWords() {
    return "a match holds %s player-minutes, and starts run %s ahead of the curve; the expected players differ from it by at most %s%% of its peak%s"
        .formatted(
            Words.grouped(Math.round(connectedS / 60)),
            Words.duration(Math.round(leadS)),
            Words.figure(100 * error, 1),
            error > NOTABLE_ERROR ? ", since it changes faster than whole matches can follow" : "");
  }
}
