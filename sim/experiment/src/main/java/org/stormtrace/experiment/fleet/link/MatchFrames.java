package org.stormtrace.experiment.fleet.link;

import java.io.Serializable;
import java.util.function.BiConsumer;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Framing;
import org.stormtrace.traffic.Direction;

/** Every frame that one match puts on its server's link. Immutable. */
public record MatchFrames(FrameFile down, FrameFile up) {
  /** {@code match} shows each direction's frames to its tap, in time order. */
  public static MatchFrames record(Framing framing, BiConsumer<FifoLink.Tap, FifoLink.Tap> match) {
    try (FrameFile.Writer down = new FrameFile.Writer(framing);
        FrameFile.Writer up = new FrameFile.Writer(framing)) {
      match.accept(down, up);
      return new MatchFrames(down.finish(), up.finish());
    }
  }

  FrameFile of(Direction direction) {
    return direction == Direction.DOWN ? down : up;
  }

  /** By second: how many frames there are, and the bytes that framing adds to them. */
  public record Counts(BothWays frames, BothWays framingBytes) implements Serializable {}

  public Counts counts() {
    return new Counts(
        new BothWays(down.counts(), up.counts()),
        new BothWays(down.framingBytes(), up.framingBytes()));
  }
}
