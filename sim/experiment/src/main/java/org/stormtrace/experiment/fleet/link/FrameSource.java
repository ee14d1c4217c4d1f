package org.stormtrace.experiment.fleet.link;

import java.util.function.DoubleConsumer;

/** Gives the frames of a pool's matches, which it may have to make first. */
public interface FrameSource {
  MatchFrames frames(int match, DoubleConsumer progress);
}
