package org.stormtrace.analysis.capture;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;

/** Reads captures, whose kind is told by their content. */
public final class Captures {
  private Captures() {}

  /** One client's packets. {@code flow} and {@code server} are the options as they were typed. */
  public static Conversation conversation(
      Path capture, @Nullable String flow, @Nullable String server) {
    try (TableReader table = PacketLog.open(capture)) {
      if (flow != null || server != null) {
        throw new BadInputException(
            capture
                + ": a packet log holds one flow and no addresses; leave out --flow and --server");
      }
      return PacketLog.read(capture, table);
    }
  }
}
