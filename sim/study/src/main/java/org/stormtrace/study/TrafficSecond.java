package org.stormtrace.study;

import java.util.List;

/** The packets of one second of a match. The object is reused for the next second. */
public interface TrafficSecond {
  /** Seconds since the bus doors opened, from 0. */
  int index();

  /** How many players the match began with. They are numbered from 0. */
  int players();

  /**
   * The views of the living, in player order. A view appears one last time, without receivers or
   * packets, in the second of its player's elimination, so that a scheme can take down its state.
   */
  List<View> views();

  /**
   * What a player's client sends to the server, as UDP frames. It is 0 once the client has left.
   */
  long inputFrameBytes(int player);

  /**
   * For a receiver of a view that is watched, the second in which it joined that group. The view's
   * own player joins when the first spectator or viewer does.
   */
  int joinedS(int player);

  /** The outside audience. {@link View#viewers} counts it, which is quicker where that will do. */
  Viewers viewers();
}
