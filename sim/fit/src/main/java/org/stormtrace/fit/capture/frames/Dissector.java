package org.stormtrace.fit.capture.frames;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipException;

/**
 * Finds the UDP and TCP packets in frames. Sizes come from the headers, not from what was stored.
 */
public final class Dissector {
  private static final int TCP = 6;
  private static final int UDP = 17;
  private static final int V6_FRAGMENT = 44;
  private static final int V6_AUTHENTICATION = 51;
  // Hop-by-hop options, routing, fragment, authentication and destination options.
  private static final Set<Integer> V6_EXTENSIONS =
      Set.of(0, 43, V6_FRAGMENT, V6_AUTHENTICATION, 60);
  private static final int UDP_BYTES = 8;
  private static final int TCP_BYTES = 20;
  private static final int SYN = 0x02;
  private static final int ACK = 0x10;

  private final Frames frames;
  private final ByteBuffer head;
  private final Consumer<Packet> out;
  private long unreadable;
  private long guessed;

  // Of the present frame.
  private int ip;
  private boolean v6;

  private Dissector(Frames frames, Consumer<Packet> out) {
    this.frames = frames;
    this.head = frames.head;
    this.out = out;
  }

  /** Hands over every packet in the file's order, and gives the warnings. */
  public static List<String> read(Frames frames, Consumer<Packet> out) throws IOException {
    Dissector dissector = new Dissector(frames, out);
    List<String> warnings = new ArrayList<>();
    try {
      while (frames.next()) {
        if (!dissector.frame()) {
          dissector.unreadable++;
        }
      }
    } catch (EOFException e) {
      warnings.add("is cut off; its " + frames.count + " whole frames are used");
    } catch (ZipException e) {
      throw frames.damaged("gzip: " + e.getMessage());
    }
    if (dissector.unreadable > 0) {
      warnings.add(
          dissector.unreadable
              + " of "
              + frames.count
              + " frames are left out: their headers are faulty, or the snap length cut off their"
              + " ports");
    }
    if (dissector.guessed > 0) {
      warnings.add(
          "the snap length cut "
              + dissector.guessed
              + " TCP headers, which are taken to have no options");
    }
    return warnings.stream().map(warning -> frames.file + ": " + warning).toList();
  }

  // This and the methods below give false for headers that cannot be read.
  private boolean frame() {
    ip = frames.link.ipStart(head);
    if (ip == LinkType.NOT_IP) {
      return true;
    }
    if (!has(ip + 20)) {
      return false;
    }
    int version = u8(ip) >> 4;
    v6 = version == 6;
    return v6 ? ipv6() : version == 4 && ipv4();
  }

  private boolean ipv4() {
    int headerBytes = 4 * (u8(ip) & 15);
    int fragment = u16(ip + 6);
    // A fragmented datagram counts once, at the fragment that has its ports.
    if ((fragment & 0x1FFF) != 0) {
      return true;
    }
    return headerBytes >= 20
        && transport(u8(ip + 9), ip + headerBytes, end(u16(ip + 2), 0), (fragment & 0x2000) != 0);
  }

  private boolean ipv6() {
    int protocol = u8(ip + 6);
    int at = ip + 40;
    boolean fragmented = false;
    while (V6_EXTENSIONS.contains(protocol)) {
      if (!has(at + 4)) {
        return false;
      }
      if (protocol == V6_FRAGMENT && u16(at + 2) >> 3 != 0) {
        return true;
      }
      fragmented |= protocol == V6_FRAGMENT;
      int bytes =
          switch (protocol) {
            case V6_FRAGMENT -> 8;
            case V6_AUTHENTICATION -> 4 * (u8(at + 1) + 2);
            default -> 8 * (u8(at + 1) + 1);
          };
      protocol = u8(at);
      at += bytes;
    }
    return transport(protocol, at, end(u16(ip + 4), 40), fragmented);
  }

  // A sender that leaves segmentation to its network card may write a length of 0.
  private int end(int length, int uncounted) {
    return length == 0
        ? (int) Math.min(frames.wireBytes, Integer.MAX_VALUE)
        : ip + uncounted + length;
  }

  private boolean transport(int protocol, int at, int end, boolean fragmented) {
    if (protocol != UDP && protocol != TCP) {
      return true;
    }
    if (!has(at + 4)) {
      return false;
    }
    boolean tcp = protocol == TCP;
    int bytes = tcp ? tcpPayload(at, end - at) : udpPayload(at, end - at, fragmented);
    if (bytes < 0) {
      return false;
    }
    boolean opens = tcp && has(at + 14) && (u8(at + 13) & (SYN | ACK)) == SYN;
    out.accept(new Packet(frames.timeUs, tcp, endpoint(0, at), endpoint(1, at), bytes, opens));
    return true;
  }

  private int udpPayload(int at, int inIp, boolean fragmented) {
    int claimed = has(at + 6) ? u16(at + 4) : 0;
    return (claimed >= UDP_BYTES && (fragmented || claimed <= inIp) ? claimed : inIp) - UDP_BYTES;
  }

  private int tcpPayload(int at, int inIp) {
    if (!has(at + 13)) {
      guessed++;
      return inIp - TCP_BYTES;
    }
    int headerBytes = 4 * (u8(at + 12) >> 4);
    return headerBytes < TCP_BYTES ? -1 : inIp - headerBytes;
  }

  // Side 0 is the source, and 1 the destination.
  private AddressAndPort endpoint(int side, int portsAt) {
    int port = u16(portsAt + 2 * side);
    return v6
        ? new AddressAndPort(
            true, head.getLong(ip + 8 + 16 * side), head.getLong(ip + 16 + 16 * side), port)
        : new AddressAndPort(
            false, 0, Integer.toUnsignedLong(head.getInt(ip + 12 + 4 * side)), port);
  }

  private boolean has(int bytes) {
    return bytes <= head.limit();
  }

  private int u8(int at) {
    return Byte.toUnsignedInt(head.get(at));
  }

  private int u16(int at) {
    return Short.toUnsignedInt(head.getShort(at));
  }
}
