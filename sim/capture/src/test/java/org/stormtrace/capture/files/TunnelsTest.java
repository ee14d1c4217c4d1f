package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stormtrace.capture.files.Scene.GAME;
import static org.stormtrace.capture.files.Scene.PLAYER;
import static org.stormtrace.capture.files.Wire.hex;
import static org.stormtrace.capture.files.Wire.join;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.capture.conversation.Conversation;

class TunnelsTest {
  private static final String ROUTER = "c0a80101";
  private static final String FAR_END = "c6336404";
  private static final String ETHERNET = Wire.MACS + "0800";
  private static final int UP_TO_THE_PAYLOAD = 32;

  @TempDir Path folder;

  private static UnaryOperator<byte[]> tunnel(int protocol, int port, String header) {
    return ip -> {
      byte[] body = join(hex(header), ip);
      return Wire.ipv4(
          ROUTER, FAR_END, protocol, 0, protocol == 17 ? Wire.udp(41_000, port, body) : body);
    };
  }

  private static List<String> rows(Path file) {
    Conversation packets = Captures.conversation(file, null, null);
    assertThat(packets.reading().warnings()).isEmpty();
    return FormatsTest.rows(packets, 0);
  }

  private static void assertRefused(Path file, String name) {
    assertThatThrownBy(() -> Captures.conversation(file, null, null)).hasMessageContaining(name);
  }

  @ParameterizedTest
  @CsvSource({
    "IP in IP, 4, 0, ''",
    "GRE, 47, 0, 00000800",
    "GRE with a key and Ethernet, 47, 0, 2000655800000007" + ETHERNET,
    "ERSPAN I, 47, 0, 000088be" + ETHERNET,
    "ERSPAN II, 47, 0, 100088be000000011000000100000000" + ETHERNET,
    "ERSPAN III, 47, 0, 100022eb00000001200000010000000000000000" + ETHERNET,
    "TZSP, 17, 37008, 0100000101" + ETHERNET,
    "TZSP with tags on another port, 17, 9999, 01000001000a01c001" + ETHERNET,
    "VXLAN with a VLAN, 17, 4789, 0800000000002a00" + Wire.MACS + "810000050800",
    "Geneve with an option, 17, 6081, 0100655800002a0001020300" + ETHERNET,
    "GTP-U, 17, 2152, 30ff000000000001",
    "GTP-U with an extension, 17, 2152, 34ff0000000000010000008501100900",
    "L2TP, 17, 1701, 000200010001ff030021",
    "L2TP with a length and short PPP, 17, 1701, 400200000001000121"
  })
  void aPlainTunnelGivesTheGameInside(String name, int protocol, int port, String header)
      throws IOException {
    List<String> plain = rows(new Scene().game().save(folder));
    Path file = new Scene().game().wrapped(tunnel(protocol, port, header)).save(folder);
    assertThat(rows(file)).as(name).hasSize(1000).isEqualTo(plain);
  }

  @Test
  void aTunnelsDatagramMayBeFragmented() throws IOException {
    byte[] inner = Wire.datagram(Wire.SERVER, 7777, Wire.CLIENT, 50_000, 1460);
    byte[] whole = Wire.udp(41_000, 37_008, join(hex("0100000101" + ETHERNET), inner));
    Path file =
        new Recording(Recording.RAW_IP)
            .add(0, 1, Wire.ipv4(ROUTER, FAR_END, 17, 0x2000, Arrays.copyOf(whole, 1472)))
            .add(
                0,
                2,
                Wire.ipv4(ROUTER, FAR_END, 17, 184, Arrays.copyOfRange(whole, 1472, whole.length)))
            .save(folder);
    assertThat(rows(file)).singleElement().asString().endsWith("DOWN 1460");
  }

  @ParameterizedTest
  @CsvSource({
    "TZSP, 17, 37008, 0100000101" + ETHERNET,
    "VXLAN, 17, 4789, 0800000000002a00" + ETHERNET,
    "Geneve, 17, 6081, 0000655800002a00" + ETHERNET,
    "GTP-U, 17, 2152, 30ff000000000001",
    "L2TP, 17, 1701, 000200010001ff030021",
    "GRE, 47, 0, 00000800"
  })
  void aPlainTunnelWhoseInnerHeadersAreCutOffIsNamed(
      String name, int protocol, int port, String header) throws IOException {
    Scene scene = new Scene().game().wrapped(tunnel(protocol, port, header));
    assertRefused(scene.save(folder, UP_TO_THE_PAYLOAD), name);
    assertRefused(scene.save(folder, UP_TO_THE_PAYLOAD + 16), name);
  }

  @ParameterizedTest
  @CsvSource({
    "WireGuard, 51820, 04000000, 16, 200",
    "WireGuard, 443, 04000000, 16, 200",
    "WireGuard, 2408, 04a1b2c3, 16, 200",
    "WireGuard, 12345, 04000000, 16, 32",
    "OpenVPN, 1194, 30, 1, 200",
    "OpenVPN, 1194, 48000001, 1, 32",
    "OpenVPN, 443, 48000001, 1, 200",
    "IPsec, 4500, c1a2b3d4, 4, 200",
    "IPsec, 4500, c1a2b3d4, 4, 32"
  })
  void anEncryptedTunnelIsNamedAndCanBeInsistedOn(
      String name, int port, String head, int padding, int snapBytes) throws IOException {
    String gateway = FAR_END + ":" + port;
    Path file =
        new Scene()
            .udp(PLAYER, gateway, 0, 10, 30, head, i -> 112 + padding * (i % 3))
            .udp(gateway, PLAYER, 0, 10, 20, head, i -> 400 + padding * (i % 11))
            .save(folder, snapBytes);
    assertRefused(file, name);
    assertThatThrownBy(() -> Captures.conversation(file, null, ":" + port))
        .hasMessageContaining(name);
    Conversation insisted = Captures.conversation(file, "1", null);
    assertThat(insisted.size()).isEqualTo(500);
    assertThat(insisted.description()).contains(name);
  }

  @Test
  void aLesserFlowBesideRawEspIsNotTakenForTheGame() throws IOException {
    Scene scene = new Scene().game().wrapped(tunnel(50, 0, "c1a2b3d400000001"));
    assertRefused(scene.save(folder), "IPsec");
    assertRefused(scene.game(PLAYER, GAME, 0, 10).save(folder), "IPsec");
  }

  @ParameterizedTest
  @ValueSource(ints = {51_820, 37_008, 4500, 4789, 2152})
  void aClientMayHaveATunnelsPortByChance(int port) throws IOException {
    Scene scene = new Scene().game(Wire.CLIENT + ":" + port, GAME, 0, 20);
    assertThat(rows(scene.save(folder))).hasSize(1000);
    assertThat(rows(scene.save(folder, UP_TO_THE_PAYLOAD))).hasSize(1000);
  }

  @Test
  void aGameMayBeginLikeWireGuardOrPadItsPackets() throws IOException {
    Scene typed = new Scene().udp(GAME, PLAYER, 0, 20, 20, "04000000", i -> 100 + i % 50);
    assertThat(rows(typed.save(folder))).hasSize(400);
    Scene padded = new Scene().udp(GAME, PLAYER, 0, 20, 20, "", i -> 64 + 16 * (i % 9));
    assertThat(rows(padded.save(folder))).hasSize(400);
  }
}
