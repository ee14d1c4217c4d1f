package org.stormtrace.bundle.export.ns2;

import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.table.AliveTable;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Movement as ns-2 commands, which ns-3's {@code Ns2MobilityHelper} also reads. */
public final class Ns2Mobility implements Exporter.OfMovement {
  @Override
  public String help() {
    return "Movement for ns-3 and ns-2.";
  }

  @Override
  public void writeMovement(MatchRecord match, Destination to) {
    OutputFolder folder = to.folder();
    TextOut out = new TextOut(folder.create("ns2/match.ns_movements"));
    for (int player = 0; player < match.players(); player++) {
      Track track = match.tracks().get(player);
      byte[] node = TextOut.ascii("$node_(" + player + ")");
      out.put(node).put(" set X_ ").decimal(track.xMm(0), 3).put('\n');
      out.put(node).put(" set Y_ ").decimal(track.yMm(0), 3).put('\n');
      out.put(node).put(" set Z_ 0.000\n");
      for (int second = 0; second < track.lastSecond(); second++) {
        long dxMm = (long) track.xMm(second + 1) - track.xMm(second);
        long dyMm = (long) track.yMm(second + 1) - track.yMm(second);
        if (dxMm != 0 || dyMm != 0) {
          // Rounded up, so that the node has arrived when its next command comes.
          long speedMmPerS = (long) Math.sqrt((double) (dxMm * dxMm + dyMm * dyMm)) + 1;
          out.put("$ns_ at ").number(second).put(".0 \"").put(node).put(" setdest ");
          out.decimal(track.xMm(second + 1), 3).put(' ').decimal(track.yMm(second + 1), 3);
          out.put(' ').decimal(speedMmPerS, 3).put("\"\n");
        }
      }
    }
    out.flush();
    AliveTable.write(match, folder, "ns2");
  }
}
