package org.stormtrace.bundle.table;

import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Standing;
import org.stormtrace.world.Track;

/** Writes the tables that hold a match record, in the newest format version. */
public final class RecordWriter {
  private RecordWriter() {}

  public static void write(Table table, MatchRecord match, OutputFolder folder) {
    TextOut out = new TextOut(folder.create(table.csvFile())).put(table.header());
    switch (table.name()) {
      case "storm" -> match.eyes().forEach(eye -> write(eye, match, out));
      case "movement" -> writeMovement(match, out);
      case "eliminations" -> match.eliminations().forEach(death -> write(death, out));
      case "spectating" -> match.spectating().forEach(interval -> write(interval, out));
      case "players" -> match.standings().forEach(standing -> write(standing, out));
      case "fights" -> match.fights().forEach(fight -> write(fight, out));
      case "knockdowns" -> match.knockdowns().forEach(down -> write(down, out));
      default -> throw new IllegalArgumentException("no writer for " + table.csvFile());
    }
    out.flush();
  }

  private static void write(Eye eye, MatchRecord match, TextOut out) {
    out.number(eye.number()).put(',').number(eye.announcedS()).put(',');
    out.number(eye.shrinkStartS()).put(',').number(eye.shrinkEndS()).put(',');
    write(eye.circle(), out);
    write(match.shrinksFrom(eye), out.put(','));
    out.put(',').put(Numbers.text(eye.damagePerS())).put('\n');
  }

  private static void write(Circle circle, TextOut out) {
    out.metres(circle.xM()).put(',').metres(circle.yM()).put(',').metres(circle.radiusM());
  }

  private static void write(Elimination death, TextOut out) {
    out.number(death.timeS()).put(',').number(death.victim()).put(',').number(death.killer());
    out.put(',').metres(death.xM()).put(',').metres(death.yM());
    out.put(',').number(death.alive());
    out.put(',').put(Labels.CAUSE.of(death.cause())).put('\n');
  }

  private static void write(Standing standing, TextOut out) {
    out.number(standing.player()).put(',').number(standing.team()).put(',');
    out.number(standing.place()).put(',').number(standing.kills()).put('\n');
  }

  private static void write(Fight fight, TextOut out) {
    out.number(fight.fromS()).put(',').number(fight.toS()).put(',');
    out.number(fight.player()).put(',').number(fight.opponent()).put(',');
    out.put(Labels.FIGHT_OUTCOME.of(fight.outcome())).put('\n');
  }

  private static void write(Knockdown down, TextOut out) {
    out.number(down.timeS()).put(',').number(down.player()).put(',');
    out.number(down.by()).put(',').number(down.untilS()).put(',');
    out.put(Labels.KNOCKDOWN_OUTCOME.of(down.outcome())).put('\n');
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
