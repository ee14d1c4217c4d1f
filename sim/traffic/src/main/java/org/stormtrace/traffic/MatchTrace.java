package org.stormtrace.traffic;

import java.util.List;
import java.util.OptionalDouble;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/** A match and its packets, whether just simulated or read from a bundle. */
public interface MatchTrace {
  long seed();

  /** The match's number within its seed, from 0. */
  int index();

  MatchRecord record();

  /** False for a match of movement only. */
  boolean hasPackets();

  /** Streams all packets in time order; each call gives the same. */
  void packets(PacketSink sink);

  /**
   * The server's tick rate. It is empty if that is not known, as for the packets of a plug-in's
   * traffic model.
   */
  default OptionalDouble tickHz() {
    return OptionalDouble.empty();
  }

  /**
   * The fights in which packets have the activity {@code encounter}, by end time. If the record has
   * none, a simulated or stored match gives the encounter before each kill.
   */
  default List<Fight> encounters() {
    return record().fights();
  }

  /** Other games' traffic for the length of the match; it may have no sources. */
  Background background();
}
