package org.stormtrace.live.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.stormtrace.live.control.ControlMessage.Abort;
import org.stormtrace.live.control.ControlMessage.Alive;
import org.stormtrace.live.control.ControlMessage.Attach;
import org.stormtrace.live.control.ControlMessage.Bye;
import org.stormtrace.live.control.ControlMessage.Challenge;
import org.stormtrace.live.control.ControlMessage.Done;
import org.stormtrace.live.control.ControlMessage.Finish;
import org.stormtrace.live.control.ControlMessage.Join;
import org.stormtrace.live.control.ControlMessage.Logs;
import org.stormtrace.live.control.ControlMessage.Probe;
import org.stormtrace.live.control.ControlMessage.Reading;
import org.stormtrace.live.control.ControlMessage.Ready;
import org.stormtrace.live.control.ControlMessage.SchedulePart;
import org.stormtrace.live.control.ControlMessage.Setup;
import org.stormtrace.live.control.ControlMessage.Start;
import org.stormtrace.live.end.SocketCounts;
import org.stormtrace.live.schedule.LiveScheme;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.live.schedule.StepReader;
import org.stormtrace.live.wire.Varints;

/**
 * Writes and reads control messages. Each is one letter, and then its fields, which all have
 * limits.
 */
public final class ControlCodec {
  /** The most bytes in one field. */
  public static final int MAX_PART_BYTES = 1 << 22;

  private static final int MAX_REASON_CHARS = 500;
  private static final int MAX_SET_BYTES = PlayedFlows.MAX_FLOWS / Byte.SIZE;
  private static final long MAX_CLOCK_US = 1L << 54;
  private static final long MAX_COUNT = 1L << 48;
  private static final List<LiveScheme> SCHEMES = List.of(LiveScheme.values());

  private ControlCodec() {}

  public static byte[] encode(ControlMessage message) {
    Fields out = new Fields();
    if (message instanceof Challenge challenge) {
      out.letter('C').id(challenge.nonce());
    } else if (message instanceof Join join) {
      out.letter('J').id(join.proof()).id(join.clock()).bytes(join.clients().toByteArray());
    } else if (message instanceof Attach attach) {
      out.letter('K').id(attach.token());
    } else if (message instanceof Probe probe) {
      out.letter('P').number(probe.logParts());
    } else if (message instanceof Reading reading) {
      out.letter('T').signed(reading.nowUs());
    } else if (message instanceof SchedulePart part) {
      out.letter('S').bytes(part.bytes());
    } else if (message instanceof Setup setup) {
      out.letter('U').signed(setup.tag()).id(setup.token()).number(SCHEMES.indexOf(setup.scheme()));
      out.bytes(setup.flows().toByteArray())
          .number(setup.fromUs())
          .number(setup.toUs())
          .flag(setup.logsAfter());
    } else if (message instanceof Ready) {
      out.letter('R');
    } else if (message instanceof Start start) {
      out.letter('G').signed(start.zeroUs());
    } else if (message instanceof Logs logs) {
      out.letter('L')
          .number(logs.part())
          .signed(logs.untilUs())
          .bytes(logs.sent())
          .bytes(logs.received());
    } else if (message instanceof Finish finish) {
      out.letter('F').flag(finish.isEarly());
    } else if (message instanceof Done done) {
      Optional<Long> drops = done.sockets().drops();
      out.letter('D')
          .flag(done.wasInterrupted())
          .number(done.sockets().strays())
          .signed(drops.orElse(-1L))
          .number(done.nacks());
    } else if (message instanceof Bye) {
      out.letter('B');
    } else if (message instanceof Abort abort) {
      out.letter('X').bytes(oneLine(abort.reason()).getBytes(UTF_8));
    } else {
      out.letter('A');
    }
    return out.bytes.toByteArray();
  }

  /**
   * Throws {@link EOFException} if the stream ends between messages, and {@link ProtocolException}
   * for a malformed message.
   */
  public static ControlMessage read(InputStream in) throws IOException {
    return switch (in.read()) {
      case -1 -> throw new EOFException();
      case 'C' -> new Challenge(id(in));
      case 'J' -> new Join(id(in), id(in), BitSet.valueOf(bytes(in, MAX_SET_BYTES)));
      case 'K' -> new Attach(id(in));
      case 'P' -> new Probe(Varints.readInt(in, Integer.MAX_VALUE));
      case 'T' -> new Reading(clock(in));
      case 'S' -> new SchedulePart(bytes(in, MAX_PART_BYTES));
      case 'U' ->
          new Setup(
              (int) Varints.readSigned(in, 1L << 31),
              id(in),
              SCHEMES.get(Varints.readInt(in, SCHEMES.size() - 1)),
              BitSet.valueOf(bytes(in, MAX_SET_BYTES)),
              Varints.read(in, StepReader.MAX_TIME_US),
              Varints.read(in, StepReader.MAX_TIME_US),
              flag(in));
      case 'R' -> new Ready();
      case 'G' -> new Start(clock(in));
      case 'L' ->
          new Logs(
              Varints.readInt(in, Integer.MAX_VALUE),
              clock(in),
              bytes(in, MAX_PART_BYTES),
              bytes(in, MAX_PART_BYTES));
      case 'F' -> new Finish(flag(in));
      case 'D' ->
          new Done(
              flag(in),
              new SocketCounts(
                  Varints.read(in, MAX_COUNT),
                  Optional.of(Varints.readSigned(in, MAX_COUNT)).filter(drops -> drops >= 0)),
              Varints.read(in, MAX_COUNT));
      case 'B' -> new Bye();
      case 'X' -> new Abort(oneLine(new String(bytes(in, 4 * MAX_REASON_CHARS), UTF_8)));
      case 'A' -> new Alive();
      default -> throw new ProtocolException("a message is of an unknown kind");
    };
  }

  /** The other end's text must not be able to steer a terminal. */
  private static String oneLine(String text) {
    return text.substring(0, Math.min(MAX_REASON_CHARS, text.length())).replaceAll("\\p{C}", "?");
  }

  private static long clock(InputStream in) throws IOException {
    return Varints.readSigned(in, MAX_CLOCK_US);
  }

  private static boolean flag(InputStream in) throws IOException {
    return Varints.read(in, 1) == 1;
  }

  private static UUID id(InputStream in) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(exactly(in, 16));
    return new UUID(bytes.getLong(), bytes.getLong());
  }

  private static byte[] bytes(InputStream in, int max) throws IOException {
    return exactly(in, Varints.readInt(in, max));
  }

  private static byte[] exactly(InputStream in, int count) throws IOException {
    byte[] bytes = in.readNBytes(count);
    if (bytes.length < count) {
      throw new EOFException();
    }
    return bytes;
  }

  private static final class Fields {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Fields letter(char letter) {
      bytes.write(letter);
      return this;
    }

    Fields number(long value) {
      Varints.write(bytes, value);
      return this;
    }

    Fields signed(long value) {
      Varints.writeSigned(bytes, value);
      return this;
    }

    Fields flag(boolean value) {
      return number(value ? 1 : 0);
    }

    Fields id(UUID id) {
      bytes.writeBytes(
          ByteBuffer.allocate(16)
              .putLong(id.getMostSignificantBits())
              .putLong(id.getLeastSignificantBits())
              .array());
      return this;
    }

    Fields bytes(byte[] value) {
      number(value.length).bytes.writeBytes(value);
      return this;
    }
  }
}
