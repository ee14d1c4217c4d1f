package org.stormtrace.study.result;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.queue.DelaySummary;
import org.stormtrace.study.delay.DelayKind;

/**
 * The delays that a study found, over the packets of all matches of one scenario together.
 *
 * @param percents those at which each distribution's quantiles are given
 * @param bytesOnly the plug-in schemes, which give no packets and so have no delays
 */
public record LatencySummary(
    List<Double> percents, Map<String, OfScheme> schemes, List<String> bytesOnly) {
  /**
   * One built-in scheme.
   *
   * @param linkBytes what all links carried in all matches; the study's own count if none is lost
   * @param measures by the name of each {@link DelayKind}
   */
  public record OfScheme(long linkBytes, Map<String, DelaySummary> measures) {
    public DelaySummary of(DelayKind measure) {
      return Objects.requireNonNull(measures.get(Names.of(measure)));
    }
  }
}
