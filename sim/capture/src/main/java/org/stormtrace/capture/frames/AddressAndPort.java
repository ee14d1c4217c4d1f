package org.stormtrace.capture.frames;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** An address and a port. An IPv4 address is the lower 32 bits of {@code low}. */
public record AddressAndPort(boolean v6, long high, long low, int port)
    implements Comparable<AddressAndPort> {
  private static final Comparator<AddressAndPort> ORDER =
      Comparator.comparingLong(AddressAndPort::low)
          .thenComparingInt(AddressAndPort::port)
          .thenComparingLong(AddressAndPort::high)
          .thenComparing(AddressAndPort::v6);

  /** Whether the address is private, shared, link-local or loopback. */
  private boolean isLocal() {
    if (v6) {
      return high >>> 57 == 0xFC >> 1 // fc00::/7
          || high >>> 55 == 0xFE80 >> 7 // fe80::/10, and fec0::/10 of old
          || (high == 0 && low == 1);
    }
    return low >> 24 == 10
        || low >> 24 == 127
        || low >> 22 == 0x6440 >> 6 // 100.64/10
        || low >> 20 == 0xAC1 // 172.16/12
        || low >> 16 == 0xA9FE // 169.254/16
        || low >> 8 == 0xC00000 // 192.0.0/24, which phones have on networks of IPv6 only
        || low >> 16 == 0xC0A8; // 192.168/16
  }

  /** Whether it is one machine's on the Internet: not local, nor a group's, nor unspecified. */
  public boolean isPublic() {
    return !isLocal()
        && (v6 ? high != 0 && high >>> 56 != 0xFF : low >> 24 != 0 && low >> 24 < 224);
  }

  public boolean hasAddressOf(AddressAndPort other) {
    return v6 == other.v6 && high == other.high && low == other.low;
  }

  /** Whether the user's text is this port, this address or both, as {@code flows} prints them. */
  public boolean isNamed(String text) {
    return text.equals(Integer.toString(port))
        || text.equals(":" + port)
        || text.equalsIgnoreCase(address())
        || text.equalsIgnoreCase("[" + address() + "]")
        || text.equalsIgnoreCase(toString());
  }

  /** Without the port, as Wireshark writes it too. */
  public String address() {
    if (!v6) {
      return (low >> 24) + "." + ((low >> 16) & 255) + "." + ((low >> 8) & 255) + "." + (low & 255);
    }
    List<String> groups =
        IntStream.range(0, 8)
            .mapToObj(
                i -> Long.toHexString(((i < 4 ? high : low) >>> (48 - 16 * (i % 4))) & 0xFFFF))
            .toList();
    // RFC 5952: the first of the longest runs of two or more zeros is left out.
    for (int run = 8; run >= 2; run--) {
      int at = Collections.indexOfSubList(groups, Collections.nCopies(run, "0"));
      if (at >= 0) {
        return String.join(":", groups.subList(0, at))
            + "::"
            + String.join(":", groups.subList(at + run, 8));
      }
    }
    return String.join(":", groups);
  }

  @Override
  public int compareTo(AddressAndPort other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return (v6 ? "[" + address() + "]" : address()) + ":" + port;
  }
}
