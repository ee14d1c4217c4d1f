package org.stormtrace.bundle.table;

import java.io.OutputStream;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;

/** Writes the tables that hold a match record, each with the columns of the version asked for. */
public final class RecordWriter {
  private RecordWriter() {}

  public static void write(Table table, MatchRecord match, OutputStream file) {
    TextOut out = new TextOut(file).put(table.header());
    switch (table.name()) {
      case "storm" -> match.eyes().forEach(eye -> write(eye, out));
      case "movement" -> writeMovement(match, out);
      case "eliminations" -> match.eliminations().forEach(death -> write(death, out));
      case "spectating" -> match.spectating().forEach(interval -> write(interval, out));
      default -> throw new IllegalArgumentException("no writer for " + table.csvFile());
    }
    out.flush();
  }

  private static void write(Eye eye, TextOut out) {
    out.number(eye.number()).put(',').number(eye.announcedS()).put(',');
    out.number(eye.shrinkStartS()).put(',').number(eye.shrinkEndS()).put(',');
    out.metres(eye.xM()).put(',').metres(eye.yM()).put(',').metres(eye.radiusM()).put('\n');
  }

  private static void write(Elimination death, TextOut out) {
    out.number(death.timeS()).put(',').number(death.victim()).put(',').number(death.killer());
    out.put(',').metres(death.xM()).put(',').metres(death.yM());
    out.put(',').number(death.alive()).put('\n');
  }

  private static void write(Spectating interval, TextOut out) {
    out.number(interval.player()).put(',').number(interval.watched()).put(',');
    out.number(interval.fromS()).put(',').number(interval.toS()).put('\n');
  }

  private static void writeMovement(MatchRecord match, TextOut out) {
    for (int second = 0; second <= match.durationS(); second++) {
      for (int player = 0; player < match.players(); player++) {
        Track track = match.tracks().get(player);
        if (second <= track.lastSecond()) {
          out.number(second).put(',').number(player).put(',');
          out.decimal(track.xMm(second), 3).put(',').decimal(track.yMm(second), 3).put(',');
          out.put(Labels.MODE.of(track.mode(second))).put('\n');
        }
      }
    }
  }
}
