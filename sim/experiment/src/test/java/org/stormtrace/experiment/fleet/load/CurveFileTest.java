package org.stormtrace.experiment.fleet.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.experiment.fleet.load.ArrivalCurve.Point;

class CurveFileTest {
  private static final ArrivalCurve EVENING =
      new ArrivalCurve(List.of(new Point(0, 10), new Point(1800, 12.5), new Point(7200, 0)));

  @TempDir Path folder;

  private ArrivalCurve read(String text) throws IOException {
    return CurveFile.read(Files.writeString(folder.resolve("day.csv"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,matches_per_min\n0,10\n1800,12.5\n7200,0\n",
        "time,matches_per_min\n0s,10\n30m,12.5\n2h,0",
        "\uFEFFFriday;\r\n;\r\nTime;Matches per min\r\n0;10\r\n0,5 h;12,5\r\n7200,0;0",
        "matches_per_min\ttime\n10\t18:00\n12.5\t18:30\n0\t20:00\n",
        "time,matches_per_min\n11:00:00 AM,10\n11:30:00 AM,12.5\n1:00:00\u202fPM,0\n",
        "time,matches_per_min\n23:00:00,1.00E+01\n23:30:00,\"12,5\"\n25:00:00,0\n"
      })
  void readsACurveHoweverItWasSaved(String text) throws IOException {
    assertThat(read(text)).isEqualTo(EVENING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"18:00;400\n20:00;1.400", "0;400\n1.400;300", "0s;400\n1.400s;300"})
  void aPointThatMayMarkThousandsIsRefused(String rows) {
    assertThatThrownBy(() -> read("time;matches_per_min\n" + rows))
        .hasMessageContainingAll("day.csv: line 3", "'1.400'", "thousands mark");
  }

  @Test
  void readsItsOwnCopyBack() throws IOException {
    assertThat(read(new String(CurveFile.clean(EVENING), StandardCharsets.UTF_8)))
        .isEqualTo(EVENING);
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
        "23:00,1 0:00,1|past midnight they go on as 24:00",
        "18:00,1 20h,1|'20h' is no time of day",
        "2018-02-04T18:00,1|without a date",
        "2018-02-04,1|without a date",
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
