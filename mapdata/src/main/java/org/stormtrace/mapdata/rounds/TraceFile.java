package org.stormtrace.mapdata.rounds;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;

/** Reads one file of {@code movement_traces}. */
final class TraceFile {
  private static final int MAX_ROWS = 100_000;
  private static final int DAY_S = 86_400;
  private static final int HOUR_S = 3600;
  private static final Pattern CLOCK =
      Pattern.compile(
          "(\\d{1,3}):([0-5]?\\d):([0-5]?\\d)(?:[.,]\\d+)?(?: ?([AP])M)?",
          Pattern.CASE_INSENSITIVE);

  private TraceFile() {}

  static List<Round.Sample> read(Path file, double scale) {
    try (TableReader table = TableReader.open(file, "x_pos", "y_pos", "video_time")) {
      int x = table.column("x_pos");
      int y = table.column("y_pos");
      int time = table.column("video_time");
      int distance = table.column("distance");
      int phase = table.column("phase");
      int place = table.column("place");
      int kills = table.column("kills");
      int score = table.column("score");
      List<Round.Sample> samples = new ArrayList<>();
      int firstS = Round.UNREAD;
      int lastS = Round.UNREAD;
      while (table.next()) {
        if (samples.size() == MAX_ROWS) {
          throw table.error("more than the limit of " + MAX_ROWS + " rows in one round");
        }
        int videoS = seconds(table, time);
        if (videoS != Round.UNREAD) {
          // A clock that shows the time of day starts again at midnight.
          videoS += lastS - videoS > DAY_S - HOUR_S ? DAY_S : 0;
          if (videoS < lastS) {
            throw table.error(
                time,
                Names.quote(table.text(time))
                    + " is earlier than the row above; a trace holds one round, in time order");
          }
          firstS = firstS == Round.UNREAD ? videoS : firstS;
          lastS = videoS;
        }
        double xPx = number(table, x);
        double yPx = number(table, y);
        boolean trusted =
            (distance < 0 || number(table, distance) >= 0)
                && videoS != Round.UNREAD
                && xPx >= 0
                && yPx >= 0;
        samples.add(
            new Round.Sample(
                videoS == Round.UNREAD ? Round.UNREAD : videoS - firstS,
                xPx < 0 ? xPx : xPx * scale,
                yPx < 0 ? yPx : yPx * scale,
                trusted,
                whole(table, phase, 2),
                whole(table, place, Integer.MAX_VALUE),
                whole(table, kills, Integer.MAX_VALUE),
                number(table, score)));
      }
      return samples;
    }
  }

  /**
   * Whether the file has the columns that the tool of Fortnite Traces writes. That tool reads only
   * the map of 2018, and {@code extract} writes one more column.
   */
  static boolean hasPublishedColumns(Path file) {
    try (TableReader table = TableReader.open(file, "x_pos", "y_pos", "video_time")) {
      return table.column("score") < 0
          && Stream.of("phase", "distance", "place", "kills")
              .allMatch(name -> table.column(name) >= 0);
    }
  }

  /** A count from 0 to {@code max}; unread if it is -1, empty or absent. */
  static int whole(TableReader table, int column, int max) {
    return table.isEmpty(column)
        ? Round.UNREAD
        : (int) table.wholeNumber(column, Round.UNREAD, max);
  }

  private static double number(TableReader table, int column) {
    return table.isEmpty(column) ? Round.UNREAD : table.number(column);
  }

  private static int seconds(TableReader table, int column) {
    String text = table.text(column);
    if (text.isEmpty() || text.equals("-1")) {
      return Round.UNREAD;
    }
    Matcher clock = CLOCK.matcher(text);
    if (!clock.matches()) {
      throw table.error(
          column, Names.quote(text) + " is not a time; write hours:minutes:seconds, as 01:02:03");
    }
    int hours = Integer.parseInt(clock.group(1));
    if (clock.group(4) != null) {
      hours = hours % 12 + (clock.group(4).equalsIgnoreCase("P") ? 12 : 0);
    }
    return hours * HOUR_S
        + Integer.parseInt(clock.group(2)) * 60
        + Integer.parseInt(clock.group(3));
  }
}
