package org.stormtrace.experiment.fleet.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;

class CurveFileTest {
  private static final List<Point> EVENING =
      List.of(new Point(0, 10), new Point(1800, 12.5), new Point(7200, 0));

  @TempDir Path folder;

  private CurveStretch read(String text) throws IOException {
    return new Curves(folder).whole(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,matches_per_min\n0,10\n1800,12.5\n7200,0\n",
        "time,matches_per_min\n0s,10\n30m,12.5\n2h,0",
        "\uFEFFFriday;\r\n;\r\nTime;Matches per min\r\n0;10\r\n0,5 h;12,5\r\n7200,0;0",
        "matches_per_min\ttime\n10\t18:00\n12.5\t18:30\n0\t20:00\n",
        "time,matches_per_min\n11:00:00 AM,10\n11:30:00 AM,12.5\n1:00:00\u202fPM,0\n",
        "time,matches_per_min\n23:00:00,1.00E+01\n23:30:00,\"12,5\"\n25:00:00,0\n",
        "time,matches_per_min\n23:30,10\n0:00,12.5\n1:30,0\n",
        "time,matches_per_min\n1:30,0\n0:00,12.5\n23:30,10\n",
        "time,players\n45778.75,10\n45778.77083333,12.5\n45778.83333333,0\n",
        "DateTime,Users,In-Game\n0,90,10\n30m,80,12.5\n2h,70,0\n",
        "Date;Time;Players\n13.05.2025;23:30;10\n14.05.2025;00:00;12,5\n14.05.2025;01:30;0\n"
      })
  void readsACurveHoweverItWasSaved(String text) throws IOException {
    assertThat(read(text).points()).isEqualTo(EVENING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2025-05-13 23:30:00|2025-05-14|",
        "2025/05/13 23:30|2025/5/14 0:00|",
        "13.05.25 23:30|14.05.25 00:00|",
        "13/05/2025 23:30|14/05/2025 00:00|",
        "5/13/2025 11:30 PM|5/14/2025 12:00:00 AM|",
        "13-May-2025 23:30|May 14, 2025, 00:00|",
        "45790.97916667|45791|",
        "2025-05-13T23:30:00.000Z|2025-05-14 00:00:00 UTC|' UTC'",
        "1747179000|1747180800000|' UTC'",
        "2025-05-13T22:30+01:00|2025-05-14T00:00:00+0200|' UTC+02:00'",
        "2025-05-13 23:30 GMT-5|2025-05-14 00:00-05|' UTC-05:00'"
      })
  void readsDatesInEitherOrderOfRows(String first, String second, @Nullable String zone)
      throws IOException {
    for (String rows : List.of("\"%1$s\",7\n\"%2$s\",5", "\"%2$s\",5\n\"%1$s\",7")) {
      CurveStretch curve = read("DateTime,Players\n" + rows.formatted(first, second));
      assertThat(curve.points()).containsExactly(new Point(0, 7), new Point(1800, 5));
      assertThat(Curves.span(curve))
          .isEqualTo(
              "from 2025-05-13 23:30:00 to 2025-05-14 00:00:00" + (zone == null ? "" : zone));
    }
  }

  @Test
  void timesOfDayMayPassSeveralMidnights() throws IOException {
    CurveStretch curve = read("time,players\n" + "18:00,1\n2:00,1\n10:00,1\n".repeat(3));
    assertThat(Curves.span(curve)).isEqualTo("from day 1 18:00:00 to day 4 10:00:00");
  }

  @Test
  void saysWhichColumnItTakesForThePlayers() throws IOException {
    assertThat(read("DateTime,Users,In-Game\n0,9,1\n60,9,1").table().notes())
        .singleElement()
        .asString()
        .contains("day.csv", "'In-Game'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"time,players\n0,900\n60,1.400", "time;players\n0;900\n60;1,400"})
  void playersThatMayHaveAThousandsMarkAreRefused(String text) {
    assertThatThrownBy(() -> read(text)).hasMessageContainingAll("line 3", "thousands mark");
  }

  @ParameterizedTest
  @ValueSource(strings = {"18:00;400\n20:00;1.400", "0;400\n1.400;300", "0s;400\n1.400s;300"})
  void aPointThatMayMarkThousandsIsRefused(String rows) {
    assertThatThrownBy(() -> read("time;matches_per_min\n" + rows))
        .hasMessageContainingAll("day.csv: line 3", "'1.400'", "thousands mark");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,matches_per_min\n0,10\n30m,12.5\n2h,0",
        "time,players\n23:00,1.2340\n1:00,5\n2:00,",
        "time,players\n2025-03-30T01:00+01:00,1\n2025-03-30T03:00+02:00,5"
      })
  void readsItsOwnCopyBack(String text) throws IOException {
    CurveStretch curve = read(text);
    assertThat(read(new String(curve.table().clean(), StandardCharsets.UTF_8)))
        .usingRecursiveComparison()
        .ignoringFields("table.rows")
        .isEqualTo(curve);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "0,1 60, 120,1|line 3: column 'matches_per_min': is empty, which leaves a gap",
        "0,1 ,2 120,1|line 3: column 'time': is empty, which leaves a gap",
        "0,1 1h,2 2h,3 5h,2 6h,1|line 5: there is a gap from '2h' to '5h', where most rows are 3600"
            + " s apart",
        "600,1 1200,1|line 2: column 'time': the curve starts at '600', which leaves a gap from 0",
        "0,1 60,-2|line 3: column 'matches_per_min': '-2' is negative",
        "0,1 120,1 60,1|line 4: column 'time': '60' is not later than '120' on line 3",
        "0,1 1m,1 60,2|'60' is not later than '1m'",
        "18:00,1 20:00,1 19:00,1|line 4: column 'time': '19:00' is not later than '20:00'",
        "11:00,1 12:00,1 1:00,1|go on as 24:00",
        "18:00,1 20h,1|'20h' is no time of day",
        "2018-02-04T18:00,1 19:00,1|'19:00' has no date",
        "2018-02-30,1|is no valid date",
        "Friday,1|is not a time",
        "5/1/2025T23:50,1 5/2/2025T0:00,1|whether the day or the month comes first",
        "13/1/2025,1 1/14/2025,1|has the month first, but '13/1/2025' on line 2",
        "2025-10-26T02:00,1 2025-10-26T02:00,2|where the clocks go back",
        "2025-05-01T02:00Z,1 2025-05-01T03:00,2|naming a time zone",
        "0,1 60,10001|beyond the limit",
        "0,1 400d,1|must be from 0 to 366d",
        "0,1|at least two rows"
      })
  void namesThePlaceAndCauseOfAFault(String rows, String message) {
    assertThatThrownBy(() -> read("time,matches_per_min\n" + rows.replace(' ', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("day.csv")
        .hasMessageContaining(message);
  }

  @Test
  void refusesMoreRowsThanItsLimit() {
    String rows =
        IntStream.rangeClosed(0, 100_000)
            .mapToObj(second -> second + ",1\n")
            .collect(Collectors.joining());
    assertThatThrownBy(() -> read("time,matches_per_min\n" + rows))
        .hasMessageContaining("limit of 100000 rows");
  }
}
