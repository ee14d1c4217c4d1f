package org.stormtrace.runner.fleet.link;

import java.util.function.BiConsumer;
import org.stormtrace.runner.fleet.load.BothWays;
import org.stormtrace.study.queue.FifoLink;
import org.stormtrace.traffic.Direction;

/** Every frame that one match puts on its server's link. Immutable. */
public record MatchFrames(FrameFile down, FrameFile up) {
  /** {@code match} shows each direction's frames to its tap, in time order. */
  public static MatchFrames record(BiConsumer<FifoLink.Tap, FifoLink.Tap> match) {
    try (FrameFile.Writer down = new FrameFile.Writer();
        FrameFile.Writer up = new FrameFile.Writer()) {
      match.accept(down, up);
      return new MatchFrames(down.finish(), up.finish());
    }
  }

  FrameFile of(Direction direction) {
    return direction == Direction.DOWN ? down : up;
  }

  /** How many there are in each second. */
  public BothWays counts() {
    return new BothWays(down.counts(), up.counts());
  }
}
