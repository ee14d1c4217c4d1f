package org.stormtrace.capture.frames;

import java.util.Comparator;

/**
 * A UDP datagram or a TCP segment.
 *
 * @param opens whether it is a SYN without ACK
 * @param fragmented whether it travelled as several IP fragments
 */
public record Packet(
    long timeUs,
    boolean tcp,
    AddressAndPort from,
    AddressAndPort to,
    int payloadBytes,
    boolean opens,
    boolean fragmented,
    Signature signature) {
  /** The largest UDP payload of an unfragmented IPv4 packet on Ethernet: 1500 - 20 - 8 bytes. */
  public static final int MAX_PAYLOAD_BYTES = 1472;

  /** A flow's identity, the same in both directions. Comparable keys keep a HashMap fast. */
  public record Key(boolean tcp, AddressAndPort lower, AddressAndPort upper)
      implements Comparable<Key> {
    private static final Comparator<Key> ORDER =
        Comparator.comparing(Key::lower).thenComparing(Key::upper).thenComparing(Key::tcp);

    @Override
    public int compareTo(Key other) {
      return ORDER.compare(this, other);
    }
  }

  /** The same packet at another time. */
  public Packet at(long otherUs) {
    return new Packet(otherUs, tcp, from, to, payloadBytes, opens, fragmented, signature);
  }

  Packet longerBy(int bytes) {
    int total = (int) Math.min(Integer.MAX_VALUE, (long) payloadBytes + bytes);
    return new Packet(timeUs, tcp, from, to, total, opens, fragmented, signature);
  }

  public Key key() {
    return from.compareTo(to) <= 0 ? new Key(tcp, from, to) : new Key(tcp, to, from);
  }
}
