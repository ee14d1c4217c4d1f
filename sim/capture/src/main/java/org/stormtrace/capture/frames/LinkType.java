package org.stormtrace.capture.frames;

import java.nio.file.Path;
import org.stormtrace.base.BadInputException;

/** The kinds of link whose frames are read. */
enum LinkType {
  ETHERNET,
  LOOPBACK,
  RAW_IP,
  LINUX_SLL,
  LINUX_SLL2,
  WIFI,
  RADIOTAP,
  FOREIGN;

  static LinkType of(int type) {
    return switch (type) {
      case 1 -> ETHERNET;
      case 0, 108 -> LOOPBACK;
      case 12, 14, 101, 228, 229 -> RAW_IP;
      case 105 -> WIFI;
      case 113 -> LINUX_SLL;
      case 127 -> RADIOTAP;
      case 276 -> LINUX_SLL2;
      default -> FOREIGN;
    };
  }

  /** The error for a file in which no frame is of a supported link type. */
  static BadInputException refusal(Path file, int type, long frames) {
    String count =
        frames == 0 ? "" : ", and none of its " + frames + " frames is of a link that is";
    return new BadInputException(
        ("%s: has frames %s, which is not read%s; capture on Ethernet, Wi-Fi (802.11,"
                + " radiotap), loopback, raw IP or Linux's 'any' (SLL, SLL2)")
            .formatted(file, Skipped.ofLink(type).name(), count));
  }
}
