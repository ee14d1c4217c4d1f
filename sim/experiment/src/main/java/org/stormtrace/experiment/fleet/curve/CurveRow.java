package org.stormtrace.experiment.fleet.curve;

/**
 * One row of a curve.
 *
 * @param timeS on the curve's own clock
 * @param value players, or matches a minute; NaN if the row has none
 * @param quoted the time as it was typed, for messages
 */
record CurveRow(double timeS, double value, String quoted, long line) {
  boolean isEmpty() {
    return Double.isNaN(value);
  }

  CurveRow at(double otherTimeS) {
    return new CurveRow(otherTimeS, value, quoted, line);
  }
}
