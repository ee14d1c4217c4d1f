package org.stormtrace.live.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.base.io.Sha256;

/**
 * An NDN packet of format 0.3 with the name {@code /game/m0/p<view>/seq=<seq>}. Data is signed with
 * a SHA-256 digest.
 *
 * @param content empty unless the packet is Data
 */
public record NdnPacket(Kind kind, int view, int seq, ByteBuffer content) {
  /**
   * No player has this view. The server answers its Interests at once, so that a host can test its
   * route.
   */
  public static final int HELLO_VIEW = 99_999;

  /** NFD's port. */
  public static final int FORWARDER_PORT = 6363;

  private static final int INTEREST_TYPE = 5;
  private static final int DATA_TYPE = 6;
  private static final int NAME = 7;
  private static final int COMPONENT = 8;
  private static final int NONCE = 10;
  private static final int LIFETIME = 12;
  private static final int MUST_BE_FRESH = 18;
  private static final int META_INFO = 20;
  private static final int CONTENT = 21;
  private static final int SIGNATURE_INFO = 22;
  private static final int SIGNATURE_VALUE = 23;
  private static final int FRESHNESS = 25;
  private static final int SIGNATURE_TYPE = 27;
  private static final int SEQUENCE_COMPONENT = 58;
  private static final int LP_FRAGMENT = 80;
  private static final int LP_PACKET = 100;
  private static final int LP_NACK = 800;

  private static final int SECOND_MS = 1000;
  private static final int DIGEST_SHA_256 = 0;
  private static final Pattern VIEW = Pattern.compile("p(0|[1-9]\\d{0,4})");

  /** A Nack is a forwarder's refusal of an Interest. */
  public enum Kind {
    INTEREST,
    DATA,
    NACK
  }

  /** An Interest for fresh Data, with a lifetime of one second. */
  public static ByteBuffer interest(int view, int seq) {
    byte[] nonce = ByteBuffer.allocate(4).putInt(ThreadLocalRandom.current().nextInt()).array();
    return ByteBuffer.wrap(
        Tlv.of(
            INTEREST_TYPE,
            name(view, seq),
            Tlv.of(MUST_BE_FRESH),
            Tlv.of(NONCE, nonce),
            Tlv.ofInteger(LIFETIME, SECOND_MS)));
  }

  /**
   * Data that stays fresh for one second. Its content starts with as much of a datagram's header as
   * fits.
   */
  public static ByteBuffer data(Datagrams run, int view, int seq, int payloadBytes) {
    byte[][] parts = {
      name(view, seq),
      Tlv.of(META_INFO, Tlv.ofInteger(FRESHNESS, SECOND_MS)),
      Tlv.of(CONTENT, content(run, seq, payloadBytes)),
      Tlv.of(SIGNATURE_INFO, Tlv.ofInteger(SIGNATURE_TYPE, DIGEST_SHA_256)),
      {}
    };
    MessageDigest digest = Sha256.digest();
    for (byte[] part : parts) {
      digest.update(part);
    }
    parts[parts.length - 1] = Tlv.of(SIGNATURE_VALUE, digest.digest());
    return ByteBuffer.wrap(Tlv.of(DATA_TYPE, parts));
  }

  private static byte[] content(Datagrams run, int seq, int payloadBytes) {
    ByteBuffer header = run.packet(ByteBuffer.allocate(Datagrams.HEADER_BYTES), seq, 0);
    return Arrays.copyOf(header.array(), payloadBytes);
  }

  /** Whether this is Data of the given run, and not of an earlier one from some cache. */
  public boolean isDataOf(Datagrams run) {
    return kind == Kind.DATA
        && content.equals(ByteBuffer.wrap(content(run, seq, content.remaining())));
  }

  private static byte[] name(int view, int seq) {
    return Tlv.of(
        NAME,
        component("game"),
        component("m0"),
        component("p" + view),
        Tlv.ofInteger(SEQUENCE_COMPONENT, seq));
  }

  private static byte[] component(String text) {
    return Tlv.of(COMPONENT, text.getBytes(UTF_8));
  }

  /**
   * Reads a datagram, bare or in an LpPacket. It is empty for another name, a wrong digest, or a
   * malformed packet.
   */
  public static Optional<NdnPacket> parse(ByteBuffer datagram) {
    try {
      Tlv packet = Tlv.read(datagram.duplicate());
      return Optional.of(
          packet.type() == LP_PACKET ? unwrap(packet.value()) : read(packet, Kind.INTEREST));
    } catch (ProtocolException malformed) {
      return Optional.empty();
    }
  }

  private static NdnPacket unwrap(ByteBuffer fields) throws ProtocolException {
    Kind ofInterest = Kind.INTEREST;
    Tlv field = Tlv.read(fields);
    for (; field.type() != LP_FRAGMENT; field = Tlv.read(fields)) {
      ofInterest = field.type() == LP_NACK ? Kind.NACK : ofInterest;
    }
    return read(Tlv.read(field.value()), ofInterest);
  }

  private static NdnPacket read(Tlv packet, Kind ofInterest) throws ProtocolException {
    ByteBuffer fields = packet.value();
    ByteBuffer name = Tlv.read(fields, NAME);
    boolean isOfGame = readComponent(name).equals("game") && readComponent(name).equals("m0");
    Matcher view = VIEW.matcher(readComponent(name));
    int seq = Tlv.readInteger(Tlv.read(name, SEQUENCE_COMPONENT));
    boolean isData = packet.type() == DATA_TYPE;
    if (!isOfGame
        || !view.matches()
        || name.hasRemaining()
        || !(isData || packet.type() == INTEREST_TYPE)) {
      throw new ProtocolException("the packet is not of the game");
    }
    return new NdnPacket(
        isData ? Kind.DATA : ofInterest,
        Integer.parseInt(view.group(1)),
        seq,
        isData ? readContent(fields) : ByteBuffer.allocate(0));
  }

  private static String readComponent(ByteBuffer name) throws ProtocolException {
    return UTF_8.decode(Tlv.read(name, COMPONENT)).toString();
  }

  /** {@code fields} holds all of a Data packet, and its position is after the name. */
  private static ByteBuffer readContent(ByteBuffer fields) throws ProtocolException {
    Tlv.read(fields, META_INFO);
    ByteBuffer content = Tlv.read(fields, CONTENT);
    Tlv.read(fields, SIGNATURE_INFO);
    MessageDigest digest = Sha256.digest();
    digest.update(fields.slice(0, fields.position()));
    if (!Tlv.read(fields, SIGNATURE_VALUE).equals(ByteBuffer.wrap(digest.digest()))) {
      throw new ProtocolException("the digest is wrong");
    }
    return content;
  }
}
