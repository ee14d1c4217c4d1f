package org.stormtrace.mapdata.rounds;

import java.util.List;

/**
 * One player's round, as read from a video.
 *
 * @param name the trace's file name
 * @param video the video's name; empty if no overview lists the round
 * @param won 1 or 0; {@link #UNREAD} if the round was cut off or no overview lists it
 * @param groupSize players in the team, or {@link #UNREAD}
 * @param samples every row of the trace, in time order; seconds may repeat or be missing
 * @param kills the player's total as the overview lists it, or {@link #UNREAD}. A trace may stop
 *     before the counter shows the last one.
 */
public record Round(
    String name, String video, int won, int groupSize, List<Sample> samples, int kills) {
  /** Stands for a value that is unknown. */
  public static final int UNREAD = -1;

  public Round {
    samples = List.copyOf(samples);
  }

  /** A round whose total of kills is unknown. */
  public Round(String name, String video, int won, int groupSize, List<Sample> samples) {
    this(name, video, won, groupSize, samples, UNREAD);
  }

  /**
   * One row of a trace. Any value but {@code trusted} may be {@link #UNREAD}.
   *
   * @param timeS seconds since the first row whose time was read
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
