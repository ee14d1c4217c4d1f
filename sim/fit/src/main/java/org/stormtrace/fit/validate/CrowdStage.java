package org.stormtrace.fit.validate;

/**
 * How close players are to each other in one stage of a match, which lasts until the next. The
 * first stage has the earlier kills too.
 */
public record CrowdStage(int fromS, Side generated, Side real) {
  /**
   * The medians of three distances, to within 5%, and the mean of the neighbours. A figure without
   * data is NaN.
   */
  public record Side(
      double killM, double nearestOpponentM, double nearestMateM, double neighbours) {}
}
