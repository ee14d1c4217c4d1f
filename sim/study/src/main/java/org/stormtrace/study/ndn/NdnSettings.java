package org.stormtrace.study.ndn;

import java.util.OptionalInt;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.study.View;

/** Both NDN schemes. */
public record NdnSettings(
    @About("digest, hmac, ed25519, ecdsa or rsa.") Signature signature,
    @About("What carries NDN packets: ethernet or udp.") Face face,
    @About(
            "A client sends its Interest this long before the packet is made, whatever the tick"
                + " rate. [ours]")
        @UnusedIf(NdnSettings.EQUAL_DISTANCES)
        double leadS,
    @About("Routers answer from their cache for this long; 0 for no caches. [ours]")
        @UnusedIf(NdnSettings.EQUAL_DISTANCES)
        double cacheS,
    @About("Time between refreshes of a persistent Interest. [Moll et al. 2017]") double refreshS,
    @About("Whether a view that nobody watches goes by unicast, as it does in multicast.")
        boolean onlyWatched,
    @About(
            "A name's length as it is encoded. With null it is that of /game/m0/p17/seq=1000 and"
                + " the like, which is 19 to 21 bytes for 100 players.")
        OptionalInt nameBytes,
    @About(
            "An ideal router passes on only the first Interest for a packet; nfd passes on another"
                + " after 10 ms, then 20, and so on to 250. [NFD's default strategy]")
        @UnusedIf(NdnSettings.EQUAL_DISTANCES)
        Forwarder forwarder) {
  /** All Interests for a packet then reach a router together, unless queues delay them. */
  public static final String EQUAL_DISTANCES =
      "on this network, where all clients are equally far from the server";

  public static final NdnSettings DEFAULTS =
      new NdnSettings(
          Signature.HMAC, Face.UDP, 0.05, 1, 1.5, false, OptionalInt.empty(), Forwarder.IDEAL);

  /** What a router does with an Interest for which another is already pending. */
  public enum Forwarder {
    IDEAL,
    NFD
  }

  /** How Data is signed. */
  public enum Signature {
    DIGEST(32),
    HMAC(32),
    ED25519(64),
    // P-256 in DER takes 70 to 72 bytes.
    ECDSA(71),
    RSA(256);

    final int valueBytes;

    Signature(int valueBytes) {
      this.valueBytes = valueBytes;
    }
  }

  /** What carries NDN packets over a link. */
  public enum Face {
    /** NDNLPv2 fragments a packet that exceeds the MTU. */
    ETHERNET,
    /** IP fragments a packet that exceeds the MTU, since NFD's UDP faces take 8,800 bytes. */
    UDP;

    private static final int MTU_BYTES = 1500;
    private static final int ETHERNET_BYTES = 14;
    private static final int IP_BYTES = 20;
    private static final int UDP_BYTES = 8;

    /** Packet, sequence, fragment index and count, and the fragment's own header. */
    private static final int NDNLP_BYTES = 24;

    /** All frames of one NDN packet. */
    int wireBytes(int packetBytes) {
      if (this == UDP) {
        // A full fragment has 1,480 bytes, which is a multiple of 8, as IP requires.
        return framed(UDP_BYTES + packetBytes, IP_BYTES);
      }
      return framed(packetBytes, packetBytes <= MTU_BYTES ? 0 : NDNLP_BYTES);
    }

    /** In as few frames as will hold the payload, each with a header inside the MTU. */
    private static int framed(int payloadBytes, int headerBytes) {
      int frames = -Math.floorDiv(-payloadBytes, MTU_BYTES - headerBytes);
      return payloadBytes + frames * (ETHERNET_BYTES + headerBytes);
    }
  }

  public NdnSettings {
    Check.range("lead_s", leadS, 0, 1);
    Check.range("cache_s", cacheS, 0, 1);
    Check.range("refresh_s", refreshS, 0.001, 86_400);
    nameBytes.ifPresent(bytes -> Check.range("name_bytes", bytes, 5, 1000));
  }

  /** Whether a view goes by NDN in the current second. */
  public boolean carries(boolean isWatched) {
    return !onlyWatched || isWatched;
  }

  long leadUs() {
    return Math.round(leadS * 1e6);
  }

  long cacheUs() {
    return Math.round(cacheS * 1e6);
  }

  /** All frames of an Interest that has {@code extraBytes} more than an ordinary one. */
  public int interestFrameBytes(int view, int sequence, int extraBytes) {
    return face.wireBytes(NdnSizes.interestBytes(nameBytes(view, sequence)) + extraBytes);
  }

  /** The shared parts of a view's second as Data, each with {@code extraBytes} more than usual. */
  public long dataFrameBytes(View view, int extraBytes) {
    long bytes = 0;
    for (int packet = 0; packet < view.packets(); packet++) {
      int payload = view.sharedPayloadBytes(packet);
      if (payload > 0) {
        bytes += dataFrameBytes(view.player(), view.sequence(packet), payload, extraBytes);
      }
    }
    return bytes;
  }

  /** All frames of one such Data packet. */
  public int dataFrameBytes(int view, int sequence, int payloadBytes, int extraBytes) {
    return face.wireBytes(
        NdnSizes.dataBytes(nameBytes(view, sequence), payloadBytes, signature) + extraBytes);
  }

  private int nameBytes(int view, int sequence) {
    return nameBytes.isPresent() ? nameBytes.getAsInt() : NdnSizes.nameBytes(view, sequence);
  }
}
