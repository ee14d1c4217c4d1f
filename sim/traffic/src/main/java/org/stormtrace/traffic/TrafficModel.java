package org.stormtrace.traffic;

import org.stormtrace.traffic.engine.SecondOfPackets;

/**
 * Draws the streams of one match. Each method is called once a second, for as long as its stream
 * lasts.
 */
public interface TrafficModel {
  /** Adds what a client sends in this second. */
  void up(int player, int second, State state, SecondOfPackets out);

  /** Adds what the server sends in this second to everyone who sees a living player's view. */
  void down(int view, int second, Activity activity, SecondOfPackets out);

  /** The first second that is no longer part of the opening. */
  int openingEndS();
}
