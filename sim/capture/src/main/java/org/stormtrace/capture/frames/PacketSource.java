package org.stormtrace.capture.frames;

import java.io.IOException;
import java.util.function.BiConsumer;

/** A file's UDP and TCP packets, which can be read once. */
public interface PacketSource {
  /** Hands over every packet, and accounts for every frame in {@code account}. */
  void read(FrameAccount account, BiConsumer<Packet, Marks> out) throws IOException;
}
