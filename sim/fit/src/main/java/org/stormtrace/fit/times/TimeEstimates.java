package org.stormtrace.fit.times;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.stormtrace.capture.conversation.Conversation;

/** Finds a match's start, death and end from the steps in a conversation's load. */
final class TimeEstimates {
  private static final int WINDOW_S = 10;
  private static final int AFTERMATH_S = 60;

  /** How many times larger one side of a step must be. */
  private static final double STEP = 3;

  /** A spectator's packets are at most this share of a living player's. */
  private static final double SPECTATOR_SIZE = 0.7;

  private final double lengthS;
  // Running sums: entry i covers the seconds before i.
  private final long[] downBytes;
  private final long[] upBytes;
  private final long[] upPackets;

  TimeEstimates(Conversation packets) {
    lengthS = MatchTimes.lengthS(packets);
    downBytes = new long[(int) lengthS + 2];
    upBytes = new long[downBytes.length];
    upPackets = new long[downBytes.length];
    for (int i = 0; i < packets.size(); i++) {
      int slot = 1 + (int) ((packets.timeUs(i) - packets.timeUs(0)) / 1_000_000);
      if (packets.isDown(i)) {
        downBytes[slot] += packets.payloadBytes(i);
      } else {
        upBytes[slot] += packets.payloadBytes(i);
        upPackets[slot]++;
      }
    }
    for (long[] sums : List.of(downBytes, upBytes, upPackets)) {
      Arrays.parallelPrefix(sums, Long::sum);
    }
  }

  /** The steepest lasting rise of the load down in the first half, or else 0. */
  double startS() {
    int best = 0;
    double bestRise = load(0, 2 * WINDOW_S);
    for (int second = 1; second < lengthS / 2; second++) {
      double before = load(second - WINDOW_S, second);
      double after = load(second, second + 2 * WINDOW_S);
      if (after > STEP * before && after - before > bestRise) {
        best = second;
        bestRise = after - before;
      }
    }
    return best;
  }

  /** The steepest fall of the load down in the last minute that lasts, or else the last packet. */
  double endS() {
    double best = lengthS;
    double bestRatio = STEP;
    int last = (int) lengthS;
    for (int second = Math.max(last / 2, last - AFTERMATH_S); second <= last - 3; second++) {
      double ratio = load(second - WINDOW_S, second) / Math.max(1, load(second, last));
      if (ratio > bestRatio) {
        best = second;
        bestRatio = ratio;
      }
    }
    return best;
  }

  /** The second that best splits the packets up into larger ones and clearly smaller ones. */
  OptionalDouble deathS(double startS, double endS) {
    int from = (int) Math.min(lengthS, Math.ceil(startS));
    int to = (int) Math.min(lengthS, endS);
    OptionalDouble best = OptionalDouble.empty();
    double bestScore = 0;
    double bestShare = 1;
    for (int second = from + WINDOW_S; second <= to - WINDOW_S; second++) {
      double before = (double) (upPackets[second] - upPackets[from]);
      double after = (double) (upPackets[to] - upPackets[second]);
      double sizeBefore = (upBytes[second] - upBytes[from]) / Math.max(1, before);
      double sizeAfter = (upBytes[to] - upBytes[second]) / Math.max(1, after);
      double score = (sizeBefore - sizeAfter) * Math.sqrt(before * after);
      if (score > bestScore) {
        // The last second of large packets is the burst that follows the death.
        best = OptionalDouble.of(second - 1.0);
        bestScore = score;
        bestShare = sizeAfter / sizeBefore;
      }
    }
    return bestShare <= SPECTATOR_SIZE ? best : OptionalDouble.empty();
  }

  private double load(int fromS, int toS) {
    int from = Math.max(0, fromS);
    int to = Math.min(downBytes.length - 1, toS);
    return (double) (downBytes[to] - downBytes[from]) / Math.max(1, to - from);
  }
}
