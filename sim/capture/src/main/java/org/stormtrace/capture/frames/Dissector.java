package org.stormtrace.capture.frames;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the UDP and TCP packets in frames, also inside {@link PlainTunnels}. Sizes come from the
 * headers, not from what was stored.
 */
final class Dissector {
  private static final int TCP = 6;
  private static final int UDP = 17;
  private static final int V6_FRAGMENT = 44;
  private static final int V6_AUTHENTICATION = 51;
  // Hop-by-hop options, routing, fragment, authentication and destination options.
  private static final Set<Integer> V6_EXTENSIONS =
      Set.of(0, 43, V6_FRAGMENT, V6_AUTHENTICATION, 60);
  private static final int PORTS_BYTES = 4;
  private static final int UDP_BYTES = 8;
  private static final int TCP_BYTES = 20;
  private static final int SYN = 0x02;
  private static final int ACK = 0x10;

  // Less of a payload may be only a game's header, which many packets share.
  private static final int TELLING_BYTES = 32;
  private static final byte[] ZEROS = new byte[Marks.CONTENT_BYTES];

  /** A first fragment, and the bytes of the datagram that it carries. */
  private record Front(Fragments.Name name, int bytes) {}

  private final Frames frames;
  private final ByteBuffer head;
  private final FrameAccount account;
  private final BiConsumer<Packet, Marks> out;
  private final Fragments fragments;
  private final LinkLayer link;
  private final PlainTunnels tunnels;
  private long guessed;

  // Of the present packet.
  private int ip;
  private boolean v6;

  Dissector(Frames frames, FrameAccount account, BiConsumer<Packet, Marks> out) {
    this.frames = frames;
    this.head = frames.head;
    this.account = account;
    this.out = out;
    this.fragments = new Fragments(account, out);
    this.link = new LinkLayer(frames, this::ip);
    this.tunnels = new PlainTunnels(frames);
  }

  void readAll() throws IOException {
    boolean onlyForeign = true;
    try {
      while (frames.next()) {
        account.countFrame();
        onlyForeign = onlyForeign && LinkType.of(frames.linkType) == LinkType.FOREIGN;
        Skipped skipped = link.read();
        if (skipped != null) {
          account.passOver(skipped, 1);
        }
      }
    } catch (EOFException e) {
      account.warn("is cut off; its " + frames.count + " whole frames are used");
    } catch (ZipException e) {
      throw frames.damaged("gzip: " + e.getMessage());
    }
    if (onlyForeign && LinkType.of(frames.linkType) == LinkType.FOREIGN) {
      throw LinkType.refusal(frames.file, frames.linkType, frames.count);
    }
    fragments.finish();
    if (guessed > 0) {
      account.warn(
          "the snap length cut " + guessed + " TCP headers, which are taken to have no options");
    }
  }

  // This and the methods below give the reason if there is no packet, and otherwise null.
  private @Nullable Skipped ip(int at) {
    ip = at;
    if (!has(ip + 20)) {
      return Skipped.UNREADABLE;
    }
    int version = u8(ip) >> 4;
    v6 = version == 6;
    return v6 ? ipv6() : version == 4 ? ipv4() : Skipped.UNREADABLE;
  }

  private @Nullable Skipped ipv4() {
    int at = ip + 4 * (u8(ip) & 15);
    if (at < ip + 20) {
      return Skipped.UNREADABLE;
    }
    int protocol = u8(ip + 9);
    int end = end(u16(ip + 2), 0);
    int offset = 8 * (u16(ip + 6) & 0x1FFF);
    boolean more = (u16(ip + 6) & 0x2000) != 0;
    if (offset > 0) {
      return laterFragment(name(protocol, u16(ip + 4)), offset + end - at, more);
    }
    return transport(
        protocol, at, end, more ? new Front(name(protocol, u16(ip + 4)), end - at) : null);
  }

  private @Nullable Skipped ipv6() {
    int protocol = u8(ip + 6);
    int at = ip + 40;
    int end = end(u16(ip + 4), 40);
    Front front = null;
    while (V6_EXTENSIONS.contains(protocol)) {
      if (!has(at + (protocol == V6_FRAGMENT ? 8 : 4))) {
        return Skipped.UNREADABLE;
      }
      if (protocol == V6_FRAGMENT) {
        Fragments.Name name = name(u8(at), head.getInt(at + 4));
        int offset = u16(at + 2) & ~7;
        boolean more = (u16(at + 2) & 1) != 0;
        if (offset > 0) {
          return laterFragment(name, offset + end - (at + 8), more);
        }
        front = more ? new Front(name, end - (at + 8)) : null;
      }
      int bytes =
          switch (protocol) {
            case V6_FRAGMENT -> 8;
            case V6_AUTHENTICATION -> 4 * (u8(at + 1) + 2);
            default -> 8 * (u8(at + 1) + 1);
          };
      protocol = u8(at);
      at += bytes;
    }
    return transport(protocol, at, end, front);
  }

  // A sender that leaves segmentation to its network card may write a length of 0.
  private int end(int length, int uncounted) {
    return length == 0
        ? (int) Math.min(frames.wireBytes, Integer.MAX_VALUE)
        : ip + uncounted + length;
  }

  // A fragmented datagram counts once, at the fragment that has its ports.
  private @Nullable Skipped laterFragment(Fragments.Name name, int endBytes, boolean more) {
    int protocol = name.protocol();
    if (protocol != UDP
        && protocol != TCP
        && !PlainTunnels.isTunnel(protocol)
        && !(v6 && V6_EXTENSIONS.contains(protocol))) {
      return Skipped.ofIpProtocol(protocol);
    }
    fragments.addLater(name, frames.timeUs, Math.max(0, endBytes), !more);
    return null;
  }

  private @Nullable Skipped transport(int protocol, int at, int end, @Nullable Front front) {
    if (protocol != UDP && protocol != TCP) {
      int inner =
          PlainTunnels.isTunnel(protocol) ? tunnels.inIp(protocol, at) : PlainTunnels.NOWHERE;
      return inner == PlainTunnels.NOWHERE ? Skipped.ofIpProtocol(protocol) : opened(inner, front);
    }
    if (!has(at + PORTS_BYTES)) {
      return Skipped.UNREADABLE;
    }
    boolean tcp = protocol == TCP;
    int headerBytes = tcp ? tcpHeaderBytes(at) : UDP_BYTES;
    int bytes = (tcp ? end - at : udpBytes(at, end - at, front != null)) - headerBytes;
    if (bytes < 0 || (tcp && headerBytes < TCP_BYTES)) {
      return Skipped.UNREADABLE;
    }
    int fromPort = u16(at);
    int toPort = u16(at + 2);
    int payloadAt = at + headerBytes;
    int inner =
        tcp ? PlainTunnels.NOWHERE : tunnels.inUdp(fromPort, toPort, payloadAt, payloadAt + bytes);
    if (inner != PlainTunnels.NOWHERE) {
      return opened(inner, front);
    }
    boolean opens = tcp && has(at + 14) && (u8(at + 13) & (SYN | ACK)) == SYN;
    Packet packet =
        new Packet(
            frames.timeUs,
            tcp,
            endpoint(0, fromPort),
            endpoint(1, toPort),
            bytes,
            opens,
            front != null,
            tcp ? Signature.NONE : Signature.of(fromPort, toPort, bytes, head, payloadAt));
    Marks marks = marks(at, at + (tcp ? 16 : 6), payloadAt, end);
    if (front == null) {
      out.accept(packet, marks);
    } else {
      fragments.addFirst(front.name(), packet, marks, front.bytes());
    }
    return null;
  }

  private @Nullable Skipped opened(int innerIp, @Nullable Front front) {
    if (front != null) {
      fragments.addOpened(front.name());
    }
    return ip(innerIp);
  }

  private int udpBytes(int at, int inIp, boolean fragmented) {
    int claimed = has(at + 6) ? u16(at + 4) : 0;
    return claimed >= UDP_BYTES && (fragmented || claimed <= inIp) ? claimed : inIp;
  }

  private int tcpHeaderBytes(int at) {
    if (!has(at + 13)) {
      guessed++;
      return TCP_BYTES;
    }
    return 4 * (u8(at + 12) >> 4);
  }

  // The content stops at the packet's end, since padding and check sequences differ by link.
  private Marks marks(int at, int checksumAt, int payloadAt, int end) {
    int from = at + PORTS_BYTES;
    int to = Math.max(from, Math.min(Math.min(end, head.limit()), from + Marks.CONTENT_BYTES));
    byte[] content = new byte[to - from];
    head.get(from, content);
    if (checksumAt < to) {
      Arrays.fill(content, checksumAt - from, Math.min(checksumAt + 2, to) - from, (byte) 0);
    }
    int stored = to - payloadAt;
    boolean hasPayload =
        stored > 0
            && (to == end || stored >= TELLING_BYTES)
            && !Arrays.equals(content, payloadAt - from, content.length, ZEROS, 0, stored);
    return new Marks(
        v6 ? 0 : u16(ip + 4),
        has(checksumAt + 2) ? u16(checksumAt) : 0,
        ByteBuffer.wrap(content),
        hasPayload,
        257 * link.place + u8(ip + (v6 ? 7 : 8)),
        link.wifiSequence,
        link.wifiRetry);
  }

  private Fragments.Name name(int protocol, int id) {
    return new Fragments.Name(endpoint(0, 0), endpoint(1, 0), protocol, id);
  }

  // Side 0 is the source, and 1 the destination.
  private AddressAndPort endpoint(int side, int port) {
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
