package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;

/** In the tables of these tests, a slash ends a line. */
class CellNumbersTest {
  private static TableReader open(String text, String... columns) {
    return TableReader.open(
        "t.csv", new ByteArrayInputStream(text.replace('/', '\n').getBytes(UTF_8)), columns);
  }

  /** The column x. The column y is read as numbers too, and the column name as text. */
  private static List<Double> xs(String text) {
    List<Double> xs = new ArrayList<>();
    try (TableReader table = open(text, "x")) {
      int y = table.column("y");
      while (table.next()) {
        assertThat(table.text(table.column("name"))).isNotNull();
        xs.add(table.number(table.column("x")));
        if (y >= 0) {
          assertThat(table.number(y)).isFinite();
        }
      }
    }
    return xs;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      value = {
        "x,y/1.400,1!1.4",
        "x;y/1,400;1!1.4",
        "x;y/1.400;1/0.125;1!1.4",
        "x;y/1.400;1/1234.567;1!1.4",
        "x;y/-1.400;1/3;12.5!-1.4",
        "x\ty/1.400\t1/12.5\t1!1.4",
        "x\ty/1,400\t1/12,5\t1!1.4",
        "x,y/\"1,400\",1/\"0,125\",1!1.4",
        "x;y/1.400;1/1.400.000;1!1400",
        "x;y/1.400;1/1.400,5;1!1400",
        "x;y/1.400;0,5!1400",
        "x,y/\"1,400\",0.5!1400",
        "x,y/\"1,400\",1/\"1,400.5\",1!1400",
        "x;y/1.400,5;1!1400.5",
        "x;y/\u22121.400.000;1!-1400000",
        "x,y/\"1,400,000.25\",1!1400000.25"
      })
  void readsWhatTheTableSettles(String table, double first) {
    assertThat(xs(table).get(0)).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      value = {
        "x;y/400;1/1.400;1/300;1",
        "x\ty/400\t1/1.400\t1",
        "x|y/400|1/1.400|1",
        "x;y/400;1/\"1.400\";1",
        "x;y/400;1/1.400;1/2,5;1",
        "x;y/0.5;1/1.400;0,5",
        "x;y/400;1/1.400;2,500",
        "x,y/400,1/1.400,1/2,\"0,5\"",
        "x;y/# 0.5; 0.5/1.400;1",
        "name;x/1.1;400/1.2;1.400",
        "name;x/192.168.100.200;400/a;1.400",
        "x;version/400;1.2/1.400;1.2"
      })
  void refusesWhatTheTableLeavesOpen(String table) {
    assertThatThrownBy(() -> xs(table))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("t.csv: line 3: column 'x': '1.400' may have a decimal mark")
        .hasMessageEndingWith("as 1400 or as 1.4000");
  }

  @Test
  void aWholeNumberFollowsTheSameRule() {
    try (TableReader table = open("x;y/2.000;1", "x")) {
      assertThat(table.next()).isTrue();
      assertThatThrownBy(() -> table.wholeNumber(0, 0, 9999)).hasMessageContaining("thousands");
    }
    try (TableReader table = open("x;y/2.000;0,5", "x", "y")) {
      assertThat(table.next()).isTrue();
      assertThat(table.wholeNumber(0, 0, 9999)).isEqualTo(2000);
    }
  }

  @Test
  void aContradictionFarBelowIsRefused() {
    String table = "x,y/1.400,1/" + "1,1/".repeat(50_000) + "1.400.000,1";
    assertThatThrownBy(() -> xs(table))
        .hasMessageContaining("line 50003")
        .hasMessageContaining("the earlier '1.400'");
  }
}
