package org.stormtrace.bundle.export.one;

import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.table.AliveTable;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Movement for the ONE's {@code ExternalMovement}, which needs every node at every step. */
public final class OneMovement implements Exporter.OfMovement {
  @Override
  public String help() {
    return "Movement for the ONE simulator.";
  }

  @Override
  public void writeMovement(MatchRecord match, Destination to) {
    OutputFolder folder = to.folder();
    String width = Numbers.text(match.mapWidthM());
    TextOut out =
        new TextOut(folder.create("one/movement.txt"))
            .put("0 " + match.durationS() + " 0 " + width + " 0 " + width + "\n");
    for (int second = 0; second <= match.durationS(); second++) {
      for (int player = 0; player < match.players(); player++) {
        Track track = match.tracks().get(player);
        int at = Math.min(second, track.lastSecond());
        out.number(second).put(' ').number(player).put(' ');
        out.decimal(track.xMm(at), 3).put(' ').decimal(track.yMm(at), 3).put('\n');
      }
    }
    out.flush();
    AliveTable.write(match, folder, "one");
  }
}
