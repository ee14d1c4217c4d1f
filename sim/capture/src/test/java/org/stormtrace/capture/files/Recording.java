package org.stormtrace.capture.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A pcapng file that is built frame by frame, at chosen times after {@link Wire#START_US}. */
final class Recording {
  static final int ETHERNET = 1;
  static final int RAW_IP = 101;
  static final int WIFI = 105;
  static final int RADIOTAP = 127;
  static final int USB = 220;

  private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private int snapBytes = Integer.MAX_VALUE;

  /** With an interface for each link type. */
  Recording(int... links) {
    bytes.writeBytes(Wire.section(ORDER));
    for (int link : links) {
      bytes.writeBytes(Wire.device(ORDER, link, 6));
    }
  }

  Recording snappedAt(int most) {
    snapBytes = most;
    return this;
  }

  Recording add(int device, long timeUs, byte[]... parts) {
    byte[] frame = Wire.join(parts);
    bytes.writeBytes(
        Wire.packet(
            ORDER, device, timeUs, Arrays.copyOf(frame, Math.min(snapBytes, frame.length))));
    return this;
  }

  Path save(Path folder) throws IOException {
    return Files.write(folder.resolve("recording.pcapng"), bytes.toByteArray());
  }
}
