package org.stormtrace.fit.capture;

import java.util.Comparator;

/** A UDP datagram or a TCP segment. {@code opens} marks a SYN without ACK. */
record Packet(
    long timeUs, boolean tcp, Endpoint from, Endpoint to, int payloadBytes, boolean opens) {
  /** The same for both directions. Being comparable keeps a hash map quick when keys collide. */
  record Key(boolean tcp, Endpoint lower, Endpoint upper) implements Comparable<Key> {
    private static final Comparator<Key> ORDER =
        Comparator.comparing(Key::lower).thenComparing(Key::upper).thenComparing(Key::tcp);

    @Override
    public int compareTo(Key other) {
      return ORDER.compare(this, other);
    }
  }

  Key key() {
    return from.compareTo(to) <= 0 ? new Key(tcp, from, to) : new Key(tcp, to, from);
  }
}
