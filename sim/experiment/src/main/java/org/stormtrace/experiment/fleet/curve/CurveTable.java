package org.stormtrace.experiment.fleet.curve;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.stormtrace.base.text.Numbers;

/**
 * The rows of a curve, oldest first and each time once.
 *
 * @param column the name of the values' column, as it was typed
 * @param utcOffsetS that of the newest row, to which all others are converted
 * @param notes the choices that were made in reading the file
 */
public record CurveTable(
    Path file,
    String column,
    boolean countsPlayers,
    TimeCell.Form form,
    OptionalInt utcOffsetS,
    List<CurveRow> rows,
    List<String> notes) {
  static final String TIME = "time";
  static final String RATE = "matches_per_min";
  static final String PLAYERS = "players";

  /** A file that gives this curve again, and is the same bytes however the curve was saved. */
  public byte[] clean() {
    String header = TIME + "," + (countsPlayers ? PLAYERS : RATE) + "\n";
    return rows.stream()
        .map(row -> cell(row.timeS()) + "," + (row.isEmpty() ? "" : valueCell(row.value())) + "\n")
        .collect(Collectors.joining("", header, ""))
        .getBytes(StandardCharsets.UTF_8);
  }

  boolean hasDates() {
    return form == TimeCell.Form.DATE;
  }

  /** A time for a message, in a form that can be given as a fleet's start. */
  String text(double timeS) {
    return cell(timeS) + (form == TimeCell.Form.ELAPSED ? " s" : "");
  }

  private String cell(double timeS) {
    return switch (form) {
      case ELAPSED -> Numbers.text(timeS);
      case TIME_OF_DAY -> CurveClock.hoursText((long) timeS);
      case DATE -> CurveClock.dateText((long) timeS) + CurveClock.offsetText(utcOffsetS);
    };
  }

  /** A fourth decimal keeps a number of players from looking as if it had a thousands mark. */
  private String valueCell(double value) {
    String text = Numbers.text(value);
    return countsPlayers && text.matches("\\d+\\.\\d{3}") ? text + "0" : text;
  }
}
