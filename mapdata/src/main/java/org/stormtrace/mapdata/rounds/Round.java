package org.stormtrace.mapdata.rounds;

import java.util.List;
import java.util.Optional;

/**
 * One player's round, as read from a video or taken from a whole match.
 *
 * @param name the trace's file name, or the player's name
 * @param video the video's or the match's name; empty if no overview lists the round
 * @param won 1 or 0; {@link #UNREAD} if the round was cut off or no overview lists it
 * @param groupSize players in the team, or {@link #UNREAD}
 * @param samples every row of the trace, in time order; seconds may repeat or be missing
 * @param kills the player's total as the overview lists it, or {@link #UNREAD}. A trace may stop
 *     before the counter shows the last one.
 * @param whole empty for a round from a video
 */
public record Round(
    String name,
    String video,
    int won,
    int groupSize,
    List<Sample> samples,
    int kills,
    Optional<WholeMatchContext> whole) {
  /** Stands for a value that is unknown. */
  public static final int UNREAD = -1;

  public Round {
    samples = samples instanceof MatchSamples ? samples : List.copyOf(samples);
  }

  /** A round from a video. */
  public Round(String name, String video, int won, int groupSize, List<Sample> samples, int kills) {
    this(name, video, won, groupSize, samples, kills, Optional.empty());
  }

  /** The same round, with this team size unless it has one. */
  public Round orGroupSize(int size) {
    return groupSize > 0 ? this : new Round(name, video, won, size, samples, kills, whole);
  }

  /**
   * One row of a trace. Any value but {@code trusted} may be {@link #UNREAD}.
   *
   * @param timeS seconds since the first row whose time was read; in a whole match, since the doors
   *     opened
   * @param trusted whether time and position were read, and the extractor believed them
   * @param phase 0 jump, 1 storm waiting, 2 storm shrinking
   * @param place players left, as read, misread digits included
   * @param score how well the extractor matched the minimap
   */
  public record Sample(
      int timeS,
      double xPx,
      double yPx,
      boolean trusted,
      int phase,
      int place,
      int kills,
      double score) {}
}
