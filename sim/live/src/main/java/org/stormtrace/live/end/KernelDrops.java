package org.stormtrace.live.end;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads how many datagrams Linux has dropped at full UDP sockets. Java has no call for that. */
final class KernelDrops {
  private static final int ADDRESS_COLUMN = 1;
  private static final int DROPS_COLUMN = 12;

  private KernelDrops() {}

  /** The sum over the sockets that are bound to these addresses; empty on another system. */
  static Optional<Long> at(Set<SocketAddress> addresses) {
    Optional<Long> sum = Optional.empty();
    for (String table : List.of("/proc/net/udp", "/proc/net/udp6")) {
      try {
        long drops = sum.orElse(0L);
        for (String row : Files.readAllLines(Path.of(table))) {
          String[] cells = row.strip().split("\\s+", -1);
          if (cells[0].endsWith(":") && addresses.contains(address(cells[ADDRESS_COLUMN]))) {
            drops += Long.parseLong(cells[DROPS_COLUMN]);
          }
        }
        sum = Optional.of(drops);
      } catch (IOException absent) {
        // Not Linux, or a kernel without IPv6.
      }
    }
    return sum;
  }

  /** The table has an address as 32-bit words in the machine's byte order, and then the port. */
  private static InetSocketAddress address(String hex) throws UnknownHostException {
    int colon = hex.indexOf(':');
    ByteBuffer bytes = ByteBuffer.allocate(colon / 2).order(ByteOrder.nativeOrder());
    for (int at = 0; at < colon; at += 8) {
      bytes.putInt(HexFormat.fromHexDigits(hex, at, at + 8));
    }
    return new InetSocketAddress(
        InetAddress.getByAddress(bytes.array()), HexFormat.fromHexDigits(hex.substring(colon + 1)));
  }
}
