package org.stormtrace.study.scheme;

import java.util.List;
import org.stormtrace.study.DeliveryScheme;

/**
 * How long a multicast group's data keeps coming after a leave. Members change at whole seconds, so
 * a packet goes to everyone who is a member now, or was one in some of the seconds before.
 */
record LeaveDelay(long delayUs) {
  static final long SECOND_US = 1_000_000;

  /**
   * A part of every second, with times from that second's start.
   *
   * @param pastS the members of so many earlier seconds still get the data in this part
   */
  record Part(long fromUs, long toUs, int pastS) {}

  static LeaveDelay of(DeliveryScheme.Context match) {
    return new LeaveDelay(Math.round(StudySettings.of(match).multicast().leaveDelayS() * 1e6));
  }

  /** In time order. A delay of whole seconds leaves the second in one part. */
  List<Part> parts() {
    long restUs = delayUs % SECOND_US;
    Part last = new Part(restUs, SECOND_US, pastS(restUs));
    return restUs == 0 ? List.of(last) : List.of(new Part(0, restUs, longestPastS()), last);
  }

  /** That of the {@link Part} with a time, which counts from the start of any second. */
  int pastS(long timeUs) {
    return (int) -Math.floorDiv(timeUs % SECOND_US - delayUs, SECOND_US);
  }

  int longestPastS() {
    return pastS(0);
  }
}
