package org.stormtrace.network.queue;

import java.util.Arrays;

/**
 * The frames that wait for the links at one depth of a tree, on their way to its root. If nothing
 * that happens later acts back on those links, each depth can run in one pass, the deepest first,
 * which is several times as fast as an {@link EventQueue}.
 *
 * <p>Frames are ordered by the time at which they would reach the root on an empty network. At any
 * one link that is their order in time. It changes little from depth to depth, so sorting by
 * insertion mostly takes no step at all.
 */
public final class Stage {
  /** If a frame belongs further back, the library sorts them all. */
  private static final int MAX_STEPS = 48;

  private Frame[] frames = new Frame[256];
  private int size;
  private boolean isSorted = true;

  void add(Frame frame) {
    if (size == frames.length) {
      frames = Arrays.copyOf(frames, 2 * size);
    }
    int place = size++;
    for (; isSorted && place > 0 && frame.isBefore(frames[place - 1]); place--) {
      frames[place] = frames[place - 1];
      isSorted = size - place < MAX_STEPS;
    }
    frames[place] = frame;
  }

  /** Sends on the frames that could reach the root before a time. No such frame may come later. */
  public void runBefore(long endPs) {
    if (!isSorted) {
      Arrays.sort(frames, 0, size, Event.IN_ORDER);
      isSorted = true;
    }
    int done = 0;
    for (; done < size && frames[done].timePs < endPs; done++) {
      frames[done].leaveStage();
    }
    System.arraycopy(frames, done, frames, 0, size - done);
    Arrays.fill(frames, size - done, size, null);
    size -= done;
  }
}
