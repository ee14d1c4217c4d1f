package org.stormtrace.capture.frames;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.BadInputException;

/** pcapng: sections of blocks, each section with its own byte order and interfaces. */
final class PcapngFrames extends Frames {
  static final int SECTION = 0x0A0D0D0A;

  private static final int INTERFACE = 1;
  private static final int OLD_PACKET = 2;
  private static final int SIMPLE_PACKET = 3;
  private static final int PACKET = 6;
  private static final int BYTE_ORDER_MARK = 0x1A2B3C4D;
  private static final int OPTION_RESOLUTION = 9;
  private static final int OPTION_OFFSET = 14;
  private static final int MAX_INTERFACES = 65_536;
  private static final int MAX_BLOCK_BYTES = 1 << 27;
  private static final long MAX_SECONDS = 1L << 38;
  private static final long MILLION = 1_000_000;

  private record Interface(int linkType, long snapBytes, long ticksPerS, long offsetS) {}

  private final List<Interface> interfaces = new ArrayList<>();
  private long bodyEnd;

  PcapngFrames(Path file, CaptureBytes in) throws IOException {
    super(file, in);
    readBlock();
  }

  @Override
  boolean next() throws IOException {
    while (in.has(1)) {
      if (readBlock()) {
        count++;
        return true;
      }
    }
    return false;
  }

  // True if the block held a frame.
  private boolean readBlock() throws IOException {
    long start = in.position();
    int type = in.i32();
    int length = type == SECTION ? beginSection() : in.i32();
    if (length < 12 || length > MAX_BLOCK_BYTES || length % 4 != 0) {
      throw damaged("a block claims " + Integer.toUnsignedString(length) + " bytes");
    }
    bodyEnd = start + length - 4;
    switch (type) {
      case SECTION -> checkVersion();
      case INTERFACE -> readInterface();
      case PACKET, OLD_PACKET -> readPacket(type);
      case SIMPLE_PACKET -> readSimplePacket();
      default -> {}
    }
    in.skip(bodyEnd - in.position());
    if (in.i32() != length) {
      throw damaged("a block's two lengths differ");
    }
    return type == PACKET || type == OLD_PACKET || type == SIMPLE_PACKET;
  }

  // The block's length comes before the mark that says how to read it.
  private int beginSection() throws IOException {
    in.order(ByteOrder.BIG_ENDIAN);
    int length = in.i32();
    int mark = in.i32();
    interfaces.clear();
    if (mark == BYTE_ORDER_MARK) {
      return length;
    }
    if (Integer.reverseBytes(mark) != BYTE_ORDER_MARK) {
      throw damaged("a section has no byte order mark");
    }
    in.order(ByteOrder.LITTLE_ENDIAN);
    return Integer.reverseBytes(length);
  }

  private void checkVersion() throws IOException {
    expect(12);
    int major = in.u16();
    if (major != 1) {
      throw new BadInputException(file + ": is pcapng version " + major + "; only 1 is read");
    }
  }

  private void readInterface() throws IOException {
    expect(8);
    int linkType = in.u16();
    in.skip(2);
    long snapBytes = in.u32();
    long ticksPerS = MILLION;
    long offsetS = 0;
    while (in.position() < bodyEnd) {
      int code = in.u16();
      int length = in.u16();
      if (code == 0) {
        break;
      }
      expect(length);
      long end = in.position() + padded(length);
      if (code == OPTION_RESOLUTION && length == 1) {
        ticksPerS = ticksPerS(in.u8());
      } else if (code == OPTION_OFFSET && length == 8) {
        offsetS = in.i64();
      }
      in.skip(end - in.position());
    }
    if (interfaces.size() == MAX_INTERFACES) {
      throw damaged("a section has more than " + MAX_INTERFACES + " interfaces");
    }
    interfaces.add(new Interface(linkType, snapBytes, ticksPerS, offsetS));
  }

  private long ticksPerS(int resolution) {
    boolean binary = resolution >= 0x80;
    int power = resolution & 0x7F;
    if (power > (binary ? 62 : 18)) {
      throw damaged("an interface's clock is finer than can be read");
    }
    return binary ? 1L << power : BigDecimal.TEN.pow(power).longValueExact();
  }

  private void readPacket(int type) throws IOException {
    expect(20);
    Interface source = use(type == PACKET ? in.u32() : in.u16());
    in.skip(type == PACKET ? 0 : 2);
    timeUs = microseconds(source, (in.u32() << 32) | in.u32());
    long storedBytes = in.u32();
    wireBytes = in.u32();
    expect(storedBytes);
    readFrame(storedBytes);
  }

  private void readSimplePacket() throws IOException {
    expect(4);
    long snapBytes = use(0).snapBytes();
    timeUs = NO_TIME;
    wireBytes = in.u32();
    long storedBytes = snapBytes == 0 ? wireBytes : Math.min(wireBytes, snapBytes);
    expect(storedBytes);
    readFrame(storedBytes);
  }

  private Interface use(long number) {
    if (number >= interfaces.size()) {
      throw damaged("a frame is from interface " + number + ", which is not described");
    }
    Interface source = interfaces.get((int) number);
    linkType = source.linkType();
    interfaceNumber = (int) number;
    return source;
  }

  private long microseconds(Interface source, long ticks) {
    long perS = source.ticksPerS();
    long seconds = Long.divideUnsigned(ticks, perS);
    long rest = Long.remainderUnsigned(ticks, perS);
    if (seconds < 0 || seconds > MAX_SECONDS || Math.abs((double) source.offsetS()) > MAX_SECONDS) {
      throw damaged("a frame's time is thousands of years away");
    }
    return (seconds + source.offsetS()) * MILLION
        + (perS % MILLION == 0
            ? rest / (perS / MILLION)
            : (long) (1e6 * (double) rest / (double) perS));
  }

  private void expect(long bytes) {
    if (bytes > bodyEnd - in.position()) {
      throw damaged("a block is shorter than its contents");
    }
  }

  private static int padded(int bytes) {
    return (bytes + 3) & ~3;
  }
}
