package org.stormtrace.study.scheme;

import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Check;
import org.stormtrace.traffic.PacketBatch;

/** Both NDN schemes. */
public record NdnSettings(
    @About("digest, hmac, ed25519, ecdsa or rsa.") Signature signature,
    @About("What carries NDN packets: ethernet or udp.") Face face,
    @About(
            "A client sends its Interest this long before the packet is made: one server tick."
                + " [ours]")
        double leadS,
    @About("Routers answer from their cache for this long; 0 for no caches. [ours]") double cacheS,
    @About("Time between refreshes of a persistent Interest. [Moll et al. 2017]") double refreshS) {
  public static final NdnSettings DEFAULTS =
      new NdnSettings(Signature.HMAC, Face.UDP, 0.05, 1, 1.5);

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
    ETHERNET(14),
    UDP(PacketBatch.HEADER_BYTES);

    private static final int MAX_FRAME_BYTES = 1514;

    /** NDNLPv2: packet, sequence, fragment index and count, and the fragment's own header. */
    private static final int FRAGMENT_BYTES = 24;

    private final int headerBytes;

    Face(int headerBytes) {
      this.headerBytes = headerBytes;
    }

    /** All frames of one NDN packet. */
    int wireBytes(int packetBytes) {
      if (packetBytes + headerBytes <= MAX_FRAME_BYTES) {
        return packetBytes + headerBytes;
      }
      int overhead = headerBytes + FRAGMENT_BYTES;
      return packetBytes - overhead * Math.floorDiv(-packetBytes, MAX_FRAME_BYTES - overhead);
    }
  }

  public NdnSettings {
    Check.range("lead_s", leadS, 0, 1);
    Check.range("cache_s", cacheS, 0, 1);
    Check.range("refresh_s", refreshS, 0.001, 86_400);
  }
}
