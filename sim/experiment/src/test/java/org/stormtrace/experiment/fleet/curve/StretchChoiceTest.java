package org.stormtrace.experiment.fleet.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;

class StretchChoiceTest {
  private static final String HEADER = "\"DateTime\",\"Players\",\"Average Players\"\n";
  private static final String DAYS =
      rows("2025-03-01T00:00", 1440, 10, "") + rows("2025-03-11T00:00", 1440, 50, "9000");

  /** As SteamDB's: days without a value, daily peaks, a day of hours, then every 10 minutes. */
  private static final String EXPORT =
      HEADER
          + DAYS
          + rows("2025-04-30T00:00", 60, 24, "2000")
          + rows("2025-05-01T00:00", 10, 145, "3000");

  private Curves curves;

  @BeforeEach
  void start(@TempDir Path folder) {
    curves = new Curves(folder);
  }

  private static String rows(String first, long stepMin, int count, String players) {
    return IntStream.range(0, count)
        .mapToObj(at -> LocalDateTime.parse(first).plusMinutes(at * stepMin).toString())
        .map(time -> "\"" + time.replace('T', ' ') + ":00\"," + players + ",\n")
        .collect(Collectors.joining());
  }

  private static String without(String timePattern) {
    return EXPORT.replaceAll("\"2025-" + timePattern + ".*\n", "");
  }

  @Test
  void anExportGivesItsFinerRowsAndSaysSo() throws IOException {
    CurveStretch stretch = curves.whole(EXPORT);
    assertThat(Curves.span(stretch)).isEqualTo("from 2025-04-30 00:00:00 to 2025-05-02 00:00:00");
    assertThat(stretch.points()).hasSize(169).allMatch(point -> point.value() < 9000);
    assertThat(stretch.warnings())
        .singleElement()
        .asString()
        .contains("starts at 2025-04-30 00:00:00", "60 earlier rows", "rows by the day");

    CurveStretch again = curves.whole(new String(stretch.table().clean(), StandardCharsets.UTF_8));
    assertThat(again).usingRecursiveComparison().ignoringFields("table").isEqualTo(stretch);
  }

  @ParameterizedTest
  @CsvSource({"00:00", "01:00", "14:00"})
  void theLastDaysPeakIsNoPartOfItsHours(String first) throws IOException {
    CurveStretch stretch =
        curves.whole(
            HEADER
                + DAYS
                + rows("2025-04-30T00:00", 1440, 1, "9000")
                + rows("2025-04-30T" + first, 60, 3, "2000"));
    assertThat(Curves.span(stretch)).startsWith("from 2025-04-30 " + first);
    assertThat(stretch.points()).map(Point::value).containsExactly(2000.0, 2000.0, 2000.0);
  }

  @ParameterizedTest
  @CsvSource({
    "2025-05-01 18:05, 600, 2025-05-01 18:05:00 to 2025-05-01 18:15:00",
    "2025-05-01, , 2025-05-01 00:00:00 to 2025-05-02 00:00:00",
    "30.04.2025 23:00, 7200, 2025-04-30 23:00:00 to 2025-05-01 01:00:00",
    "18:00, 3600, 2025-04-30 18:00:00 to 2025-04-30 19:00:00",
    "36h, , 2025-05-01 12:00:00 to 2025-05-02 00:00:00",
    ", 60, 2025-04-30 00:00:00 to 2025-04-30 00:01:00"
  })
  void aStartAndADurationChooseAStretch(
      @Nullable String from, @Nullable Integer durationS, String span) throws IOException {
    assertThat(Curves.span(curves.stretch(EXPORT, from, durationS))).isEqualTo("from " + span);
  }

  @Test
  void aStretchKeepsTheRowsBeforeItsStart() throws IOException {
    CurveStretch stretch = curves.stretch("time,players\n23:40,4\n0:00,2\n0:20,1", "0:10", null);
    assertThat(Curves.span(stretch)).isEqualTo("from day 2 00:10:00 to day 2 00:20:00");
    assertThat(stretch.points())
        .containsExactly(new Point(-1800, 4), new Point(-600, 2), new Point(600, 1));
  }

  @Test
  void aStartWithAnOffsetIsConvertedToTheCurvesClock() throws IOException {
    String curve = "time,players\n2025-05-01T18:00+02:00,4\n2025-05-01T20:00+02:00,2";
    assertThat(Curves.span(curves.stretch(curve, "2025-05-01T17:00Z", null)))
        .isEqualTo("from 2025-05-01 19:00:00 to 2025-05-01 20:00:00 UTC+02:00");
  }

  @Test
  void aShortGapInAMeasurementIsBridgedAndNamed() throws IOException {
    String holed = without("04-30 05").replace("12:10:00\",3000", "12:10:00\",");
    CurveStretch stretch = curves.stretch(holed, "2025-04-30", null);
    assertThat(stretch.durationS()).isEqualTo(2 * 86_400);
    assertThat(stretch.warnings())
        .singleElement()
        .asString()
        .contains("2 short gaps", "from 2025-04-30 04:00:00 to 2025-04-30 06:00:00");
  }

  @Test
  void aLongGapIsNeverCrossed() throws IOException {
    String holed = without("05-01 2[0-2]");
    assertThat(Curves.span(curves.whole(holed))).startsWith("from 2025-05-01 23:00:00");
    assertThat(Curves.span(curves.stretch(holed, null, 7200))).startsWith("from 2025-04-30 00:00");
    assertThat(curves.stretch(holed, "2025-05-01", null).warnings())
        .singleElement()
        .asString()
        .contains("ends at 2025-05-01 19:50:00", "7 later rows");
    String gap = "a gap from '2025-05-01 19:50:00' to '2025-05-01 23:00:00'";
    assertThatThrownBy(() -> curves.stretch(holed, "2025-05-01", 86_400)).hasMessageContaining(gap);
    assertThatThrownBy(() -> curves.whole(holed.replace(DAYS, ""))).hasMessageContaining(gap);
  }

  @ParameterizedTest
  @CsvSource({
    "2025-04-01 18:00, 60, only rows by the day",
    "2025-06-01, 60, outside the curve",
    "2025-05-01 23:00, 7200, the curve ends at 2025-05-02 00:00:00",
    "1/5/2025, 60, the day or the month first",
    "2025-05-01T10:00Z, 60, the curve has none",
    "evening, 60, is no date"
  })
  void aStretchThatTheCurveLacksIsRefused(String from, int durationS, String cause) {
    assertThatThrownBy(() -> curves.stretch(EXPORT, from, durationS))
        .hasMessageContainingAll("day.csv", cause, "2025-04-30 00:00:00");
  }

  @Test
  void dailyPeaksAloneAreNoCurve() {
    assertThatThrownBy(() -> curves.whole(HEADER + DAYS))
        .hasMessageContainingAll("day.csv", "a day or more apart");
  }

  @Test
  void aCurveBeyondTheLongestFleetNeedsAStretch() throws IOException {
    String months = HEADER + rows("2025-01-01T00:00", 360, 200, "10");
    assertThatThrownBy(() -> curves.whole(months)).hasMessageContaining("beyond the limit of 30 d");
    assertThat(curves.stretch(months, "2025-02-01", null).durationS()).isEqualTo(450 * 3600);
  }
}
