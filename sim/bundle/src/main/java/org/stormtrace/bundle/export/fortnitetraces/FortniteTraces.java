package org.stormtrace.bundle.export.fortnitetraces;

import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.world.MatchRecord;

/** The files of Moll et al.'s generator, for scripts that were written against it. */
public final class FortniteTraces implements Exporter.OfMovement, Exporter.OfPackets {
  @Override
  public String help() {
    return "Five files a player, as the FortniteTraces generator writes them.";
  }

  @Override
  public void writeMovement(MatchRecord match, Destination to) {
    new RecordFiles(match, to.folder()).writeMovementAndInfo(to.excerpt());
  }

  @Override
  public PacketWriter startPackets(MatchTrace trace, Destination to) {
    return new PacketLogs(
        new RecordFiles(trace.record(), to.folder()), trace.record(), to.excerpt());
  }
}
