package org.stormtrace.capture.wireshark;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.capture.frames.AddressAndPort;

/** Reads the IP addresses in Wireshark's tables. */
final class AddressCells {
  private static final Pattern V4 =
      Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})");
  private static final Pattern V6 = Pattern.compile("[0-9a-fA-F]*:[0-9a-fA-F:.]{1,45}");

  private AddressCells() {}

  /** {@code text} is from this column of the table's present row. */
  static AddressAndPort end(TableReader table, int column, String text, int port) {
    Matcher parts = V4.matcher(text);
    if (parts.matches()) {
      long address = 0;
      for (int i = 1; i <= 4 && address >= 0; i++) {
        int part = Integer.parseInt(parts.group(i));
        address = part > 255 ? -1 : address << 8 | part;
      }
      if (address >= 0) {
        return new AddressAndPort(false, 0, address, port);
      }
    }
    ByteBuffer v6 = V6.matcher(text).matches() ? v6(text) : null;
    if (v6 == null) {
      throw table.error(
          column,
          Names.quote(text)
              + " is not an IP address; export with View > Name Resolution > Resolve Network"
              + " Addresses off, and let no spreadsheet take addresses for numbers");
    }
    return new AddressAndPort(true, v6.getLong(0), v6.getLong(8), port);
  }

  // In brackets it can only be a literal, so no name is looked up.
  private static @Nullable ByteBuffer v6(String text) {
    try {
      byte[] bytes = InetAddress.getByName("[" + text + "]").getAddress();
      return bytes.length == 16 ? ByteBuffer.wrap(bytes) : null;
    } catch (UnknownHostException notAnAddress) {
      return null;
    }
  }
}
