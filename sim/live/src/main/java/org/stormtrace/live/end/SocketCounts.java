package org.stormtrace.live.end;

import java.util.Optional;

/**
 * The datagrams that reached one end's sockets but not its log.
 *
 * @param strays those that were malformed, or not of the run
 * @param drops those for which a socket's buffer had no room; empty if the system does not say
 */
public record SocketCounts(long strays, Optional<Long> drops) {
  public static final SocketCounts UNKNOWN = new SocketCounts(0, Optional.empty());

  /** Without the drops that an earlier count had. */
  public SocketCounts withDropsSince(SocketCounts earlier) {
    return new SocketCounts(strays, drops.map(count -> count - earlier.drops.orElse(0L)));
  }
}
