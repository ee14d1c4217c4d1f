package org.stormtrace.bundle.exporter;

import java.util.List;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.world.MatchRecord;

/**
 * Writes one export format. The nested interfaces that a class implements decide what its format
 * can hold. One instance serves all threads, so it must be stateless.
 */
public interface Exporter {
  /** What the format is, in one line of help. */
  String help();

  /**
   * The files that the format writes beside the manifest. All its other files must be in a folder
   * with the format's name.
   */
  default List<String> topLevelFiles() {
    return List.of();
  }

  /** A format with files that are made from the match record alone. */
  interface OfMovement extends Exporter {
    void writeMovement(MatchRecord match, Destination to);
  }

  /** A format with files that are made from a match's packets. */
  interface OfPackets extends Exporter {
    /** The writer is then given every packet, in time order. */
    PacketWriter startPackets(MatchTrace trace, Destination to);
  }

  /** A format that can hold other games' packets, alone or beside a match. */
  interface OfBackground extends Exporter {
    /** The table is then given every background packet, in time order. */
    BackgroundTable startBackground(List<Service> services, Destination to);

    /**
     * Whether a match's background goes into one file with its packets. The format's {@link
     * PacketWriter} then reads it from the trace, and no table is started beside a match.
     */
    default boolean mergesWithMatch() {
      return false;
    }
  }
}
