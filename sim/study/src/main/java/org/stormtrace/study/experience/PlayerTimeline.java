package org.stormtrace.study.experience;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** One player's packets from the server, by the second in which they were sent. */
public final class PlayerTimeline {
  /**
   * One second in which the server sent the player something, or in which the player was stalled.
   * The delays are NaN if no packet arrived.
   */
  public record Second(
      int timeS,
      int packets,
      int lost,
      double meanMs,
      double maxMs,
      double stalledS,
      boolean isAlive,
      boolean isInFight) {}

  private final int eliminatedS;
  private final BitSet fightSeconds;
  private final int[] sent;
  private final int[] arrived;
  private final double[] sumPs;
  private final long[] maxPs;
  private final long[] stalledPs;

  PlayerTimeline(int durationS, int eliminatedS, BitSet fightSeconds) {
    this.eliminatedS = eliminatedS;
    this.fightSeconds = fightSeconds;
    sent = new int[durationS];
    arrived = new int[durationS];
    sumPs = new double[durationS];
    maxPs = new long[durationS];
    stalledPs = new long[durationS];
  }

  /**
   * The players who have a timeline: those that are listed, or else the first of each class's
   * longest survivors.
   */
  public static Set<Integer> choosePlayers(
      MatchRecord match, List<Integer> listed, IntUnaryOperator classOf) {
    if (!listed.isEmpty()) {
      return Set.copyOf(listed);
    }
    List<Track> tracks = match.tracks();
    Map<Integer, Integer> byClass = new HashMap<>();
    for (int player = 0; player < tracks.size(); player++) {
      byClass.merge(
          classOf.applyAsInt(player),
          player,
          (first, later) ->
              tracks.get(later).lastSecond() > tracks.get(first).lastSecond() ? later : first);
    }
    return Set.copyOf(byClass.values());
  }

  /** What happens after the match's end counts in its last second. */
  private int second(long timePs) {
    return (int) Math.min(sent.length - 1, timePs / Picoseconds.SECOND);
  }

  void sent(long sentPs) {
    sent[second(sentPs)]++;
  }

  void arrived(long sentPs, long delayPs) {
    int second = second(sentPs);
    arrived[second]++;
    sumPs[second] += (double) delayPs;
    maxPs[second] = Math.max(maxPs[second], delayPs);
  }

  void stalled(long fromPs, long toPs) {
    int last = second(toPs);
    for (int second = second(fromPs); second <= last; second++) {
      long endPs = second == last ? toPs : (second + 1) * Picoseconds.SECOND;
      stalledPs[second] += endPs - Math.max(fromPs, second * Picoseconds.SECOND);
    }
  }

  public List<Second> seconds() {
    return IntStream.range(0, sent.length)
        .filter(second -> sent[second] > 0 || stalledPs[second] > 0)
        .mapToObj(this::at)
        .toList();
  }

  private Second at(int second) {
    return new Second(
        second,
        sent[second],
        sent[second] - arrived[second],
        micros(sumPs[second] / arrived[second]) / 1e3,
        arrived[second] == 0 ? Double.NaN : micros((double) maxPs[second]) / 1e3,
        micros((double) stalledPs[second]) / 1e6,
        second < eliminatedS,
        fightSeconds.get(second));
  }

  private static double micros(double timePs) {
    return Math.rint(timePs / Picoseconds.MICROSECOND);
  }
}
