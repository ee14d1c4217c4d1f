package org.stormtrace.capture.frames;

import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the IP packets in the present frame. Its methods give the reason if there is none, and
 * otherwise null.
 */
final class LinkLayer {
  // AF_INET, and AF_INET6 as various systems number it.
  private static final Set<Integer> IP_FAMILIES = Set.of(2, 10, 23, 24, 28, 30);
  private static final int ETHERNET_BYTES = 14;
  private static final int RADIOTAP_BAD_CHECKSUM = 0x40;

  /** Takes the IP packet at an offset, which is at or past the limit if the frame ends first. */
  interface IpReader {
    @Nullable Skipped read(int ipAt);
  }

  private final Frames frames;
  private final ByteBuffer head;
  private final IpReader ip;

  // Of the present frame, as in Marks.
  int place;
  int wifiSequence;
  boolean wifiRetry;

  LinkLayer(Frames frames, IpReader ip) {
    this.frames = frames;
    this.head = frames.head;
    this.ip = ip;
  }

  @Nullable Skipped read() {
    place = frames.interfaceNumber;
    wifiSequence = 0;
    wifiRetry = false;
    return switch (LinkType.of(frames.linkType)) {
      case ETHERNET -> labelledEthernet();
      case LINUX_SLL -> seenAt(0, 2).afterEtherType(14, 16);
      case LINUX_SLL2 -> seenAt(4, 11).afterEtherType(0, 20);
      case RAW_IP -> ip.read(0);
      // The family is in the byte order of the machine that captured, which need not be the file's.
      case LOOPBACK ->
          head.limit() < 4 || IP_FAMILIES.contains(head.get(0) | head.get(3))
              ? ip.read(4)
              : Skipped.NOT_IP;
      case WIFI -> wifi(new WifiFrame(head, 0));
      case RADIOTAP -> radiotap();
      case FOREIGN -> Skipped.ofLink(frames.linkType);
    };
  }

  /** Reads an Ethernet frame that begins within the present frame. */
  @Nullable Skipped ethernet(int at) {
    return afterEtherType(at + 12, at + ETHERNET_BYTES);
  }

  // Windows' pktmon gives this label to the frames of Wi-Fi, and to the bare IP of mobile links.
  private @Nullable Skipped labelledEthernet() {
    WifiFrame wifi = new WifiFrame(head, 0);
    // This test comes first, since a Wi-Fi address can look like an Ethernet type.
    if (wifi.isPlainData()) {
      return wifi(wifi);
    }
    Skipped skipped = seenAt(0, 12).afterEtherType(12, ETHERNET_BYTES);
    if (skipped == null || !skipped.mayHidePackets() || head.limit() < 24) {
      return skipped;
    }
    if ((head.get(0) == 0x45 && u16(2) == frames.wireBytes)
        || (head.get(0) >> 4 == 6 && u16(4) + 40 == frames.wireBytes)) {
      return ip.read(0);
    }
    return wifi.isData() && skipped.equals(Skipped.ofEtherType(u16(12)))
        ? Skipped.hiding("likely Wi-Fi labelled Ethernet, encrypted or cut off")
        : skipped;
  }

  private @Nullable Skipped radiotap() {
    if (head.limit() < 8 || head.get(0) != 0) {
      return Skipped.UNREADABLE;
    }
    int length = Short.toUnsignedInt(Short.reverseBytes(head.getShort(2)));
    if (length < 8 || length >= head.limit()) {
      return Skipped.UNREADABLE;
    }
    // Words of bits say which fields follow. The flags come second, after an aligned clock.
    int at = 8;
    while (at < length && head.get(at - 1) < 0) {
      at += 4;
    }
    int flagsAt = (head.get(4) & 1) == 0 ? at : (at + 7) / 8 * 8 + 8;
    boolean hasFlags = (head.get(4) & 2) != 0 && flagsAt < length;
    return hasFlags && (head.get(flagsAt) & RADIOTAP_BAD_CHECKSUM) != 0
        ? Skipped.WIFI_DAMAGED
        : wifi(new WifiFrame(head, length));
  }

  private @Nullable Skipped wifi(WifiFrame frame) {
    int[] typesAt = frame.etherTypeOffsets();
    if (typesAt.length == 0) {
      return frame.whyNotPlain();
    }
    seenAt(frame.start() + 4, frame.start() + 22);
    wifiSequence = frame.sequence();
    wifiRetry = frame.isRetry();
    Skipped skipped = null;
    boolean used = false;
    for (int typeAt : typesAt) {
      skipped = afterEtherType(typeAt, typeAt + 2);
      used |= skipped == null;
    }
    return used ? null : skipped;
  }

  private @Nullable Skipped afterEtherType(int firstTypeAt, int headerBytes) {
    int typeAt = firstTypeAt;
    int at = headerBytes;
    while (at <= head.limit()) {
      int type = u16(typeAt);
      switch (type) {
        // IPv4 and IPv6; after PPPoE, as PPP numbers them.
        case 0x0800, 0x86DD -> {
          return ip.read(at);
        }
        case 0x0021, 0x0057 -> {
          return at > headerBytes ? ip.read(at) : Skipped.ofEtherType(type);
        }
        case 0x8100, 0x88A8, 0x9100 -> { // a VLAN tag
          seenAt(at, at + 2);
          at += 4;
        }
        case 0x8864 -> at += 8; // a PPPoE session
        default -> {
          return Skipped.ofEtherType(type);
        }
      }
      typeAt = at - 2;
    }
    return Skipped.UNREADABLE;
  }

  /** Adds some bytes of the link's header to the place. */
  private LinkLayer seenAt(int from, int to) {
    for (int at = from; at < Math.min(to, head.limit()); at++) {
      place = 257 * place + head.get(at) + 1;
    }
    return this;
  }

  private int u16(int at) {
    return Short.toUnsignedInt(head.getShort(at));
  }
}
