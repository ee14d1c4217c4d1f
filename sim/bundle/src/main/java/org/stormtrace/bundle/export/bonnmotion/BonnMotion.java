package org.stormtrace.bundle.export.bonnmotion;

import com.jcraft.jzlib.GZIPOutputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.Exporter;
import org.stormtrace.bundle.table.AliveTable;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** Movement for BonnMotion (the gzipped file and the parameters) and INET (the plain file). */
public final class BonnMotion implements Exporter.OfMovement {
  @Override
  public String help() {
    return "Movement for BonnMotion and INET.";
  }

  @Override
  public void writeMovement(MatchRecord match, Destination to) {
    OutputFolder folder = to.folder();
    writeWaypoints(match, folder.create("bonnmotion/match.movements"));
    // Not the JDK's gzip, whose bytes depend on the machine's zlib.
    try (OutputStream packed =
        new GZIPOutputStream(
            new BufferedOutputStream(folder.create("bonnmotion/match.movements.gz"), 1 << 16))) {
      writeWaypoints(match, packed);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String width = Numbers.text(match.mapWidthM());
    folder.write(
        "bonnmotion/match.params",
        "model=stormtrace\nx=%s\ny=%s\nduration=%s\nnn=%s\nJ=2D\n"
            .formatted(width, width, match.durationS(), match.players()));
    AliveTable.write(match, folder, "bonnmotion");
  }

  private static void writeWaypoints(MatchRecord match, OutputStream file) {
    TextOut out = new TextOut(file);
    for (Track track : match.tracks()) {
      for (int second = 0; second <= match.durationS(); second++) {
        // An eliminated player stays in place, so one last waypoint covers the rest.
        if (second <= track.lastSecond() || second == match.durationS()) {
          int at = Math.min(second, track.lastSecond());
          out.number(second).put(' ');
          out.decimal(track.xMm(at), 3).put(' ').decimal(track.yMm(at), 3);
          out.put(second < match.durationS() ? ' ' : '\n');
        }
      }
    }
    out.flush();
  }
}
