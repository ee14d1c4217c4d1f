package org.stormtrace.bundle.export;

import java.util.List;
import org.stormtrace.bundle.Trace;
import org.stormtrace.bundle.table.BackgroundTable;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.world.MatchRecord;

/**
 * All that stormtrace knows of one {@link Format}. What a format can hold follows from which of the
 * three interfaces within this one its class implements. One object serves all threads, so it keeps
 * no state.
 */
public interface Exporter {
  /** What the format is, in one line of help. */
  String help();

  /** Whether a file of a bundle is this format's, and so is replaced when it is written again. */
  boolean owns(String fileName);

  /** A format with files that are made from the match record alone. */
  interface OfMovement extends Exporter {
    void writeMovement(MatchRecord match, Destination to);
  }

  /** A format with files that are made from a match's packets. */
  interface OfPackets extends Exporter {
    /** The writer is then given every packet, in time order. */
    PacketWriter startPackets(Trace trace, Destination to);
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
