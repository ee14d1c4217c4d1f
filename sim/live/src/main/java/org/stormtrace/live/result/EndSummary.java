package org.stormtrace.live.result;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.live.end.SendLog;
import org.stormtrace.live.measure.DoneSteps;
import org.stormtrace.live.measure.EndRecord;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.network.link.Picoseconds;

/**
 * How well the tool itself did at one end. None of this is the network's doing.
 *
 * @param unsent packets, Interests and joins that this end's own sockets refused
 * @param socketDrops datagrams that arrived at a full socket; empty if the system does not say
 * @param strays datagrams that were malformed, or not of the run
 * @param nacks Interests that a forwarder refused
 * @param lateness how long after its due time each packet or Interest was sent
 */
public record EndSummary(
    long unsent, Optional<Long> socketDrops, long strays, long nacks, DelaySummary lateness) {
  /** An end whose 99th percentile of lateness is above this has changed the traffic's timing. */
  static final double MAX_LATENESS_MS = 5;

  static EndSummary of(EndRecord end, long fromUs) throws IOException {
    Delays lateness = new Delays();
    long unsent = 0;
    for (DoneSteps steps = new DoneSteps(end, fromUs); steps.next(); ) {
      SendLog.Entry entry = steps.entry();
      if (entry.outcome() == SendLog.Outcome.FAILED) {
        unsent++;
      } else if (entry.outcome() == SendLog.Outcome.DONE && steps.step().isTraffic()) {
        lateness.sent(1);
        lateness.arrived(entry.latenessUs() * Picoseconds.MICROSECOND);
      }
    }
    return new EndSummary(
        unsent,
        end.sockets().drops(),
        end.sockets().strays(),
        end.nacks(),
        DelaySummary.of(lateness));
  }

  /** The ways in which this end could not keep up, each after its name. */
  Stream<String> shortfalls(String name, double stallMs) {
    List<String> found = new ArrayList<>();
    if (lateness.p99Ms() > MAX_LATENESS_MS) {
      found.add(
          "sent 1%% of its packets at least %s ms late"
              .formatted(Numbers.fixed(lateness.p99Ms(), 1)));
    } else if (lateness.maxMs() > Math.max(MAX_LATENESS_MS, stallMs)) {
      // Its receiver has most likely paused too.
      found.add(
          "paused for %s ms, which may show as delay and as stalls"
              .formatted(Numbers.fixed(lateness.maxMs(), 0)));
    }
    if (unsent > 0) {
      found.add(
          "could not send %s, which the tables leave out".formatted(Words.count(unsent, "packet")));
    }
    socketDrops
        .filter(drops -> drops > 0)
        .ifPresent(
            drops ->
                found.add(
                    "dropped %s at its own sockets, which the tables count as lost"
                        .formatted(Words.count(drops, "datagram"))));
    return found.stream().map(words -> name + " " + words);
  }
}
