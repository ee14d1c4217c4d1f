package org.stormtrace.capture.duplicates;

/**
 * Finds how many frames each packet has, where nearly all have the same number. With four frames to
 * a packet, a run of eight is two packets that look the same.
 */
final class EvenRuns {
  private static final int MAX_FRAMES = 8;

  // Each by the number of frames to a packet. Further packets are those after a run's first.
  private final long[] furtherPackets = new long[MAX_FRAMES + 1];
  private final long[] furtherBytes = new long[MAX_FRAMES + 1];
  private final long[] wholePackets = new long[MAX_FRAMES + 1];

  /** Adds a frame that is not the first of its run. */
  void add(int payloadBytes, int placeInRun) {
    for (int frames = 2; frames <= MAX_FRAMES; frames++) {
      if (placeInRun % frames == 0) {
        furtherPackets[frames]++;
        furtherBytes[frames] += payloadBytes;
      } else if (placeInRun % frames == frames - 1) {
        wholePackets[frames]++;
      }
    }
  }

  CopyRule rule(long runs) {
    for (int frames = MAX_FRAMES; frames > 1; frames--) {
      long further = furtherPackets[frames];
      // Runs of 12 are even in sixes too, but then each would hide a further packet.
      if (further < CopyTally.NEARLY_ALL * runs
          && wholePackets[frames] >= CopyTally.NEARLY_ALL * (double) (runs + further)) {
        return new CopyRule(false, frames);
      }
    }
    return CopyRule.ONE_A_RUN;
  }

  long furtherPackets(int framesPerPacket) {
    return furtherPackets[framesPerPacket];
  }

  long furtherBytes(int framesPerPacket) {
    return furtherBytes[framesPerPacket];
  }
}
