package org.stormtrace.bundle.export.fortnitetraces;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.exporter.PlayerFiles;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.traffic.excerpt.Excerpt;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/** The two files of each player that need no packets. */
final class RecordFiles {
  private static final LocalDateTime START = LocalDateTime.of(1970, 1, 1, 1, 0);
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
  private static final byte[] ALIVE = TextOut.ascii("alive");
  private static final byte[] DEAD = TextOut.ascii("dead");
  private static final int POSITION_WIDTH = 10;

  private final MatchRecord match;
  private final OutputFolder folder;

  /** Each second's line of game information, up to the player's state. */
  private final byte[][] infoStarts;

  RecordFiles(MatchRecord match, OutputFolder folder) {
    this.match = match;
    this.folder = folder;
    int[] alive = match.aliveBySecond();
    infoStarts = new byte[match.durationS()][];
    Arrays.setAll(
        infoStarts,
        second ->
            TextOut.ascii(
                clock(second) + "\t" + second + "\t" + second + "\t" + alive[second] + "\t\t"));
  }

  static String clock(int second) {
    return CLOCK.format(START.plusSeconds(second));
  }

  /** Writes the whole match for each of the excerpt's clients. */
  void writeMovementAndInfo(Excerpt excerpt) {
    for (int player : excerpt.playersIn(match).toArray()) {
      Track track = match.tracks().get(player);
      TextOut movement = create(player, "movement", TextOut.DEFAULT_BUFFER_BYTES);
      for (int second = 0; second <= track.lastSecond(); second++) {
        movement.number(second);
        squares(movement, track.xM(second));
        squares(movement, track.yM(second));
        movement.put('\n');
      }
      movement.flush();
      TextOut info = create(player, "game_info", TextOut.DEFAULT_BUFFER_BYTES);
      for (int second = 0; second < match.durationS(); second++) {
        putInfo(info, player, second).put('\n');
      }
      info.flush();
    }
  }

  TextOut create(int player, String kind, int bufferBytes) {
    return new TextOut(
        folder.create("fortnitetraces/" + PlayerFiles.name(player) + "_" + kind + ".csv"),
        bufferBytes);
  }

  TextOut putInfo(TextOut out, int player, int second) {
    return out.put(infoStarts[second])
        .put(second < match.tracks().get(player).lastSecond() ? ALIVE : DEAD);
  }

  private void squares(TextOut out, double metres) {
    long thousandths = Math.round(metres * 1000 * GameMap.SQUARES_PER_SIDE / match.mapWidthM());
    out.put('\t');
    int width = TextOut.countDigits(Math.abs(thousandths) / 1000) + 4 + (thousandths < 0 ? 1 : 0);
    for (; width < POSITION_WIDTH; width++) {
      out.put(' ');
    }
    out.decimal(thousandths, 3);
  }
}
