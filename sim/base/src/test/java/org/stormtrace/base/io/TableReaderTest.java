package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;

class TableReaderTest {
  private static final String CLEAN = "id,name,x_m\n1,Zoë,2.5\n-20,b,0.125\n";

  @TempDir Path folder;

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("t.csv"), bytes);
  }

  private List<String> rows(String text) throws IOException {
    return rows(text.getBytes(UTF_8));
  }

  private List<String> rows(byte[] bytes) throws IOException {
    List<String> rows = new ArrayList<>();
    try (TableReader table = TableReader.open(file(bytes), "id", "name", "x_m")) {
      while (table.next()) {
        rows.add(
            table.wholeNumber(table.column("id"), -99, 99)
                + "|"
                + table.text(table.column("name"))
                + "|"
                + table.number(table.column("x_m")));
      }
    }
    return rows;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "\uFEFFid,name,x_m\r\n1,Zoë,2.5\r\n-20,b,0.125",
        "id,name,x_m\r1,Zoë,2.5\r-20,b,0.125\r",
        "sep=;\nID;Name;X m\n1;Zoë;2,5\n;;\n-20;b;0,125\n",
        "id\tname\tx_m\n1.0\tZoë\t2,5\n\n\u221220\tb\t1.25E-1\n",
        """
        My "table, of May
        # id,name,x_m
        ,,

        x_m,extra,name,id,
        2.5,,Zoë,+1,
        # gone
        .125,"a,
        b",b,-20
        """,
        "\"id\", \"name\" , x_m \n \"1\", \" Zoë\u00A0\" , 2.5\n-20 ,b, 0.125 \n"
      })
  void readsTablesAsPeopleSaveThem(String text) throws IOException {
    assertThat(rows(text)).containsExactly("1|Zoë|2.5", "-20|b|0.125");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void readsOtherEncodings(String charset) throws IOException {
    assertThat(rows(CLEAN.getBytes(Charset.forName(charset))))
        .containsExactly("1|Zoë|2.5", "-20|b|0.125");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "1,a,NaN|column 'x_m': 'NaN' is not a number",
        "1,a,1e999|column 'x_m': '1e999' is too large",
        "1,a|column 'x_m': a number is missing",
        "1,a,2,5|has 4 values, but the header names 3",
        "1,a,\"1,234\"|column 'x_m': '1,234' may have a decimal mark or a thousands mark",
        "#N/A,a,2|column 'id': '#N/A' is not a number",
        "1.5,a,2|column 'id': '1.5' is not a whole number",
        "100,a,2|column 'id': must be from -99 to 99",
        "-,a,2|column 'id': '-' is not a number"
      })
  void namesFileLineAndColumn(String row, String message) {
    assertThatThrownBy(() -> rows("Title\n\nid,name,x_m\n\n1,a,2\n" + row + "\n"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("t.csv: line 6: " + message);
  }

  @Test
  void refusesWhatIsNoTable() {
    assertThatThrownBy(() -> rows("\n")).hasMessageContaining("is empty");
    assertThatThrownBy(() -> rows("Title\nid;nome;x_m\n1;a;2"))
        .hasMessageContaining("line 2: the header lacks name");
    assertThatThrownBy(() -> rows("id,name,x_m,ID\n")).hasMessageContaining("id is given twice");
    assertThatThrownBy(() -> rows("PK\3\4")).hasMessageContaining("save it as CSV");
    assertThatThrownBy(() -> rows("x".repeat(200_000)))
        .hasMessageContaining("line 1: no header within the limit");
    assertThatThrownBy(() -> rows(CLEAN + "1," + "x".repeat(200_000)))
        .hasMessageContaining("line 4")
        .hasMessageContaining("limit");
    assertThatThrownBy(() -> rows(CLEAN + ",".repeat(200_000)))
        .hasMessageContaining("line 4")
        .hasMessageContaining("limit");
    assertThatThrownBy(() -> rows("id;name;x_m\n1;a;2,5\n1;a;1.234"))
        .hasMessageContaining("thousands mark");
    assertThatThrownBy(() -> TableReader.open(folder)).isInstanceOf(BadInputException.class);
  }

  @Test
  void numbersEqualTheJdksBeyondTheFirstBuffer() throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>(List.of("whole,decimal"));
    for (int i = 0; i < 20_000; i++) {
      long whole = random.nextLong() >> random.nextInt(64);
      lines.add(whole + "," + BigDecimal.valueOf(whole, random.nextInt(18)).toPlainString());
    }
    try (TableReader table = TableReader.open(Files.write(folder.resolve("n.csv"), lines))) {
      assertThat(table.column("absent")).isEqualTo(-1);
      for (String line : lines.subList(1, lines.size())) {
        String[] cells = line.split(",", -1);
        assertThat(table.next()).isTrue();
        assertThat(table.wholeNumber(0, Long.MIN_VALUE, Long.MAX_VALUE))
            .isEqualTo(Long.parseLong(cells[0]));
        assertThat(table.number(1)).isEqualTo(Double.parseDouble(cells[1]));
      }
      assertThat(table.line()).isEqualTo(20_001);
      assertThat(table.next()).isFalse();
    }
  }
}
