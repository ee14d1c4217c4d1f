package org.stormtrace.study.ndn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.named_data.jndn.ComponentType;
import net.named_data.jndn.Data;
import net.named_data.jndn.DigestSha256Signature;
import net.named_data.jndn.HmacWithSha256Signature;
import net.named_data.jndn.Interest;
import net.named_data.jndn.KeyLocator;
import net.named_data.jndn.KeyLocatorType;
import net.named_data.jndn.Name;
import net.named_data.jndn.Sha256WithEcdsaSignature;
import net.named_data.jndn.Sha256WithRsaSignature;
import net.named_data.jndn.Signature;
import net.named_data.jndn.encoding.Tlv0_3WireFormat;
import net.named_data.jndn.util.Blob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.testkit.Full;

/** The sizes against packets that jndn really encodes. */
class NdnSizesTest {
  private static final int SEQUENCE_NUMBER_TYPE = 58;
  private static final int[] VIEWS = {0, 9, 10, 99, 100, 999, 1000, 9999};
  private static final int[] SEQS = {0, 255, 256, 65_535, 65_536, Integer.MAX_VALUE};

  @Test
  void interestsEqualTheEncoding() {
    assertThat(NdnSizes.interestBytes(NdnSizes.nameBytes(17, 1000))).isEqualTo(35);
    for (int view : VIEWS) {
      for (int seq : SEQS) {
        Interest interest = new Interest(name(view, seq));
        interest.setCanBePrefix(false);
        interest.setMustBeFresh(true);
        interest.setInterestLifetimeMilliseconds(1000);
        assertThat(NdnSizes.interestBytes(NdnSizes.nameBytes(view, seq)))
            .as("view %d, number %d", view, seq)
            .isEqualTo(interest.wireEncode(Tlv0_3WireFormat.get()).size());
      }
    }
  }

  @Full
  @ParameterizedTest
  @EnumSource(NdnSettings.Signature.class)
  void dataEqualsTheEncodingForEveryPayload(NdnSettings.Signature signature) {
    for (int view : VIEWS) {
      for (int seq : SEQS) {
        Data data = new Data(name(view, seq));
        data.getMetaInfo().setFreshnessPeriod(1000);
        data.setSignature(signed(signature));
        int[] encoded = new int[1472];
        Arrays.setAll(
            encoded,
            i ->
                data.setContent(new Blob(new byte[i + 1], false))
                    .wireEncode(Tlv0_3WireFormat.get())
                    .size());
        assertThat(
                IntStream.rangeClosed(1, 1472)
                    .map(
                        bytes ->
                            NdnSizes.dataBytes(NdnSizes.nameBytes(view, seq), bytes, signature))
                    .toArray())
            .as("view %d, number %d", view, seq)
            .isEqualTo(encoded);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "DIGEST, 152, 342",
    "HMAC, 177, 367",
    "ED25519, 209, 399",
    "ECDSA, 216, 406",
    "RSA, 405, 593"
  })
  void typicalUpdatesHaveTheirKnownSizes(NdnSettings.Signature signature, int for82, int for268) {
    assertThat(NdnSizes.dataBytes(NdnSizes.nameBytes(17, 1000), 82, signature)).isEqualTo(for82);
    assertThat(NdnSizes.dataBytes(NdnSizes.nameBytes(17, 1000), 268, signature)).isEqualTo(for268);
  }

  private static Name name(int view, int seq) {
    return new Name("/game/m0/p" + view)
        .append(Name.Component.fromNumber(seq, ComponentType.OTHER_CODE, SEQUENCE_NUMBER_TYPE));
  }

  private static Signature signed(NdnSettings.Signature kind) {
    return switch (kind) {
      case DIGEST -> filled(new DigestSha256Signature(), 32);
      case HMAC -> filled(new HmacWithSha256Signature(), 32);
      // jndn has no Ed25519. Its fields are ECDSA's, with another one-byte type and 64 bytes.
      case ED25519 -> filled(new Sha256WithEcdsaSignature(), 64);
      case ECDSA -> filled(new Sha256WithEcdsaSignature(), 71);
      case RSA -> filled(new Sha256WithRsaSignature(), 256);
    };
  }

  private static Signature filled(Signature signature, int bytes) {
    signature.setSignature(new Blob(new byte[bytes], false));
    if (KeyLocator.canGetFromSignature(signature)) {
      KeyLocator locator = KeyLocator.getFromSignature(signature);
      locator.setType(KeyLocatorType.KEYNAME);
      locator.setKeyName(new Name("/game/KEY").append(new byte[8]));
    }
    return signature;
  }
}
