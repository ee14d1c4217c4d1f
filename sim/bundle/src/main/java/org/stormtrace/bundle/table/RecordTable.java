package org.stormtrace.bundle.table;

import java.io.OutputStream;
import java.nio.file.Path;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;

/** The four tables that hold a match record, and how each is written. */
public enum RecordTable {
  STORM("storm.csv", "eye,announced_s,shrink_start_s,shrink_end_s,x_m,y_m,radius_m"),
  MOVEMENT("movement.csv", "time_s,player,x_m,y_m,mode"),
  ELIMINATIONS("eliminations.csv", "time_s,victim,killer,x_m,y_m,alive"),
  SPECTATING("spectating.csv", "player,watched,from_s,to_s");

  public final String fileName;
  private final String header;

  RecordTable(String fileName, String header) {
    this.fileName = fileName;
    this.header = header;
  }

  TableReader open(Path bundle) {
    return TableReader.open(bundle.resolve(fileName), header.split(",", -1));
  }

  public void write(MatchRecord match, OutputStream file) {
    TextOut out = new TextOut(file).put(header).put('\n');
    switch (this) {
      case STORM -> match.eyes().forEach(eye -> write(eye, out));
      case MOVEMENT -> writeMovement(match, out);
      case ELIMINATIONS -> match.eliminations().forEach(death -> write(death, out));
      case SPECTATING -> match.spectating().forEach(interval -> write(interval, out));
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
