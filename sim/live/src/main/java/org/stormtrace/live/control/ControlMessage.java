package org.stormtrace.live.control;

import java.util.BitSet;
import java.util.UUID;
import org.stormtrace.live.end.HostClock;
import org.stormtrace.live.end.SocketCounts;
import org.stormtrace.live.schedule.LiveScheme;

/**
 * What the ends tell each other, in the order of a run. Times on a clock are those of {@link
 * HostClock}.
 */
@SuppressWarnings(
    "ArrayRecordComponent") // The arrays never change, and only tests compare messages.
public sealed interface ControlMessage {
  /** From the server: a number that it has never used before. */
  record Challenge(UUID nonce) implements ControlMessage {}

  /** From a host. An empty set of clients asks for all. */
  record Join(UUID proof, UUID clock, BitSet clients) implements ControlMessage {}

  /**
   * From a host, in place of a {@link Join}: this further connection brings its {@link Logs} during
   * the run. A full queue can stall their large segments for long, which must not silence the
   * control connection.
   */
  record Attach(UUID token) implements ControlMessage {}

  /**
   * From the server, at any time, with how many parts of the logs it has. The host answers with a
   * {@link Reading} at once.
   */
  record Probe(int logParts) implements ControlMessage {}

  /** From a host: its clock. */
  record Reading(long nowUs) implements ControlMessage {}

  /** From the server: the next bytes of the host's schedule. */
  record SchedulePart(byte[] bytes) implements ControlMessage {}

  /** From the server, after the schedule. The host opens its sockets, and sends their hellos. */
  record Setup(
      int tag,
      UUID token,
      LiveScheme scheme,
      BitSet flows,
      long fromUs,
      long toUs,
      boolean logsAfter)
      implements ControlMessage {}

  /** From a host: every hello was answered. */
  record Ready() implements ControlMessage {}

  /** From the server: the time on the host's clock at which match time is 0. */
  record Start(long zeroUs) implements ControlMessage {}

  /**
   * From a host: the next part of its logs, which are now complete up to {@code untilUs} on its
   * clock. A part may come over both connections.
   */
  record Logs(int part, long untilUs, byte[] sent, byte[] received) implements ControlMessage {}

  /** From the server: it sends no more. If it stopped early, the host stops too. */
  record Finish(boolean isEarly) implements ControlMessage {}

  /**
   * From a host, after its last logs. {@code nacks} counts the Interests that its forwarder
   * refused.
   */
  record Done(boolean wasInterrupted, SocketCounts sockets, long nacks) implements ControlMessage {}

  /** From the server: it has all that it needs. */
  record Bye() implements ControlMessage {}

  /** From either end: why it refuses, or gives up. */
  record Abort(String reason) implements ControlMessage {}

  /** From a host that has had nothing else to say. */
  record Alive() implements ControlMessage {}
}
