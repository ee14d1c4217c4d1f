package org.stormtrace.study.ndn;

import org.stormtrace.study.ndn.NdnSettings.Signature;

/** Sizes in NDN packet format 0.3. A name's length includes its own type and length. */
public final class NdnSizes {
  private static final int GAME = tlv("game".length());

  /** MustBeFresh, a nonce, and a lifetime of 1000 ms. */
  private static final int INTEREST_FIELDS = tlv(0) + tlv(4) + tlv(2);

  /** A freshness period of 1000 ms. */
  private static final int META_INFO = tlv(tlv(2));

  /** The name {@code /game/KEY/<8 bytes>}. */
  private static final int KEY_LOCATOR = tlv(tlv(GAME + tlv("KEY".length()) + tlv(8)));

  private NdnSizes() {}

  public static int interestBytes(int nameBytes) {
    return tlv(nameBytes + INTEREST_FIELDS);
  }

  public static int dataBytes(int nameBytes, int payloadBytes, Signature signature) {
    int signatureInfo = tlv(tlv(1) + (signature == Signature.DIGEST ? 0 : KEY_LOCATOR));
    return tlv(
        nameBytes + META_INFO + tlv(payloadBytes) + signatureInfo + tlv(signature.valueBytes));
  }

  /** That of {@code /game/m0/p<view>/seq=<n>}. */
  public static int nameBytes(int view, int seq) {
    int digits = view < 10 ? 1 : view < 100 ? 2 : view < 1000 ? 3 : 4;
    return tlv(
        GAME + tlv("m0".length()) + tlv(1 + digits) + tlv(seq < 0x100 ? 1 : seq < 0x10000 ? 2 : 4));
  }

  private static int tlv(int valueBytes) {
    return 1 + (valueBytes < 253 ? 1 : 3) + valueBytes;
  }
}
