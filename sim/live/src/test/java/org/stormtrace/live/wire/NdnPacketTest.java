package org.stormtrace.live.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import net.named_data.jndn.ComponentType;
import net.named_data.jndn.Data;
import net.named_data.jndn.DigestSha256Signature;
import net.named_data.jndn.Interest;
import net.named_data.jndn.Name;
import net.named_data.jndn.encoding.Tlv0_3WireFormat;
import net.named_data.jndn.util.Blob;
import net.named_data.jndn.util.Common;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.live.Fuzz;
import org.stormtrace.study.ndn.NdnSettings;
import org.stormtrace.study.ndn.NdnSizes;

class NdnPacketTest {
  private static final Datagrams RUN = new Datagrams(0x01020304);

  private static Name name(int view, int seq) {
    return new Name("/game/m0/p" + view)
        .append(Name.Component.fromNumber(seq, ComponentType.OTHER_CODE, 58));
  }

  @Test
  void sizesAreThoseThatNfdPassed() {
    assertThat(NdnPacket.interest(17, 1000).remaining()).isEqualTo(35);
    assertThat(NdnPacket.data(RUN, 17, 1000, 82).remaining()).isEqualTo(152);
    assertThat(NdnPacket.data(RUN, 17, 1000, 268).remaining()).isEqualTo(342);
  }

  @ParameterizedTest
  @CsvSource({"0,0,1", "9,255,8", "17,256,182", "100,65536,253", "9999,70000,1472"})
  void anIndependentLibraryWritesTheSameBytes(int view, int seq, int payloadBytes)
      throws Exception {
    byte[] content =
        Arrays.copyOf(ByteBuffer.allocate(8).putInt(seq).putInt(RUN.tag()).array(), payloadBytes);
    Data data =
        new Data(name(view, seq))
            .setContent(new Blob(content, false))
            .setSignature(new DigestSha256Signature());
    data.getMetaInfo().setFreshnessPeriod(1000);
    data.getSignature()
        .setSignature(
            new Blob(
                Common.digestSha256(data.wireEncode(Tlv0_3WireFormat.get()).signedBuf()), false));
    ByteBuffer theirs = data.wireEncode(Tlv0_3WireFormat.get()).buf();
    Interest interest = new Interest();
    interest.wireDecode(NdnPacket.interest(view, seq), Tlv0_3WireFormat.get());

    assertThat(NdnPacket.data(RUN, view, seq, payloadBytes)).isEqualTo(theirs);
    assertThat(NdnPacket.parse(theirs))
        .contains(new NdnPacket(NdnPacket.Kind.DATA, view, seq, ByteBuffer.wrap(content)));
    assertThat((Object) interest.getName()).isEqualTo(name(view, seq));
    assertThat(interest.getMustBeFresh()).isTrue();
    assertThat(interest.getInterestLifetimeMilliseconds()).isEqualTo(1000);
    int nameBytes = NdnSizes.nameBytes(view, seq);
    assertThat(theirs.remaining())
        .isEqualTo(NdnSizes.dataBytes(nameBytes, payloadBytes, NdnSettings.Signature.DIGEST));
    assertThat(NdnPacket.interest(view, seq).remaining())
        .isEqualTo(NdnSizes.interestBytes(nameBytes));
  }

  /** An LpPacket with these header fields, in hexadecimal. */
  private static ByteBuffer wrapped(String fields, ByteBuffer packet) {
    byte[] inner = new byte[packet.remaining()];
    packet.get(inner);
    return ByteBuffer.wrap(Tlv.of(100, HexFormat.of().parseHex(fields), Tlv.of(80, inner)));
  }

  @Test
  void readsWhatAForwarderWraps() {
    String pitToken = "6206010203040506";
    String noRoute = "fd032005fd03210196";

    assertThat(NdnPacket.parse(wrapped(pitToken, NdnPacket.interest(3, 4))).map(NdnPacket::kind))
        .contains(NdnPacket.Kind.INTEREST);
    assertThat(NdnPacket.parse(wrapped(noRoute, NdnPacket.interest(3, 4))).map(NdnPacket::kind))
        .contains(NdnPacket.Kind.NACK);
    assertThat(
            NdnPacket.parse(wrapped("", NdnPacket.data(RUN, 3, 4, 50)))
                .map(data -> data.isDataOf(RUN)))
        .contains(true);
  }

  @Test
  void dataOfAnotherRunOrWithAChangedByteDoesNotCount() {
    ByteBuffer data = NdnPacket.data(RUN, 3, 4, 50);
    assertThat(NdnPacket.parse(data).orElseThrow().isDataOf(new Datagrams(7))).isFalse();
    assertThat(NdnPacket.parse(data.put(60, (byte) 1))).isEmpty();
  }

  @Test
  void mutatedPacketsNeverThrowAndNeverPassForOtherData() throws Exception {
    List<ByteBuffer> samples =
        List.of(
            NdnPacket.interest(3, 4),
            NdnPacket.data(RUN, 3, 4, 300),
            wrapped("fd032005fd03210196", NdnPacket.interest(3, 4)),
            wrapped("", NdnPacket.data(RUN, 3, 4, 300)));
    // The nonces are random.
    samples.get(0).putInt(samples.get(0).limit() - 8, 0);
    samples.get(2).putInt(samples.get(2).limit() - 8, 0);
    NdnPacket data = NdnPacket.parse(samples.get(1)).orElseThrow();
    Fuzz.run(
        1,
        samples.stream().map(ByteBuffer::array).toList(),
        input -> {
          Optional<NdnPacket> read = NdnPacket.parse(ByteBuffer.wrap(input));
          assertThat(read.filter(packet -> packet.kind() == NdnPacket.Kind.DATA).orElse(data))
              .isEqualTo(data);
        });
  }
}
