package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;

/** The ways of saving text that release 0.1.0 reads, and that every later one must read alike. */
class EncodingsTest {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final String MARK = "\uFEFF";

  private static final List<String> NAMES =
      List.of(
          "plain",
          "Zoë",
          "Zürich",
          "São Paulo",
          "Besançon",
          "Ærø",
          "Šibenik",
          "5 €",
          "20 µs ± 3°",
          "it’s – so…",
          // In Windows-1252, the end of each of these is also a well-formed character of UTF-8.
          "„Gruß“",
          "«\u00A0café\u00A0»",
          "Łódź",
          "Москва",
          "東京",
          "🎮",
          "lost \uFFFD letter");

  /** Each name in each encoding that can hold it, with and without a byte order mark. */
  static Stream<Arguments> savedNames() {
    List<Arguments> cases = new ArrayList<>();
    for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252")) {
      Charset charset = Charset.forName(encoding);
      for (String name : NAMES) {
        for (String mark : List.of("", MARK)) {
          if (charset.newEncoder().canEncode(mark + name)) {
            cases.add(Arguments.of(charset, mark, name));
          }
        }
      }
    }
    return cases.stream();
  }

  @ParameterizedTest
  @MethodSource("savedNames")
  void aSmallFileReadsAsItWasTyped(Charset charset, String mark, String name) {
    for (String text : List.of("name: " + name, "{\"name\": \"" + name + "\"}\r\n")) {
      assertThat(TextFiles.decode((mark + text).getBytes(charset))).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @MethodSource("savedNames")
  void aTableReadsAsItWasTypedHoweverLateTheFirstAccentComes(
      Charset charset, String mark, String name) {
    String longRow = "1;" + "x".repeat(10_000) + "\r\n";
    for (int plainRows : List.of(0, 20)) {
      String text = mark + "id;name\r\n" + longRow.repeat(plainRows) + "2;" + name;
      assertThat(names(text.getBytes(charset)))
          .hasSize(plainRows + 1)
          .endsWith(name.replace('\u00A0', ' '));
    }
  }

  @ParameterizedTest
  @MethodSource("savedNames")
  void aHeaderReadsAsItWasTyped(Charset charset, String mark, String name) {
    try (TableReader table = open((mark + "id,name," + name + "\n").getBytes(charset))) {
      assertThat(table.columns()).containsExactly("id", "name", name.replace('\u00A0', ' '));
    }
  }

  @ParameterizedTest
  @MethodSource("savedNames")
  void noCharacterIsTornWhereABufferEnds(Charset charset, String mark, String name) {
    String cell = name.repeat(1000 / name.length());
    String text = mark + "id,name\n" + ("1," + cell + "\n").repeat(150);
    assertThat(names(text.getBytes(charset)))
        .isEqualTo(Collections.nCopies(150, cell.replace('\u00A0', ' ')));
  }

  @Test
  void aFileOfOneCharacterOrNoneIsRead() {
    for (String encoding : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
      for (String text : List.of("", "7", MARK, MARK + "7")) {
        assertThat(TextFiles.decode(text.getBytes(Charset.forName(encoding))))
            .isEqualTo(text.replace(MARK, ""));
      }
    }
  }

  @Test
  void oneAccentSettlesTheEncodingOfAWholeSmallFile() {
    // Alone, the first line is well-formed UTF-8.
    String text = "a: JOSÉ’S\nb: Zürich\n";
    assertThat(TextFiles.decode(text.getBytes(WINDOWS_1252))).isEqualTo(text);
  }

  @Test
  void aTableMayBePiecedTogetherFromFilesOfBothEncodings() {
    assertThat(
            names(
                joined(
                    (MARK + "name,id\nŁódź,1\n").getBytes(UTF_8),
                    "Zürich,2\n\"Zürich, JOSÉ’S\",3\n".getBytes(WINDOWS_1252),
                    (MARK + "東京,4\nZoë,").getBytes(UTF_8),
                    "é\n".getBytes(WINDOWS_1252))))
        .containsExactly("Łódź", "Zürich", "Zürich, JOSÉ’S", "東京", "Zoë");
  }

  @Test
  void aCommaInACellDoesNotSplitItsEncoding() {
    assertThat(names("id;name\n1;„Hallo, Gruß“\n".getBytes(WINDOWS_1252)))
        .containsExactly("„Hallo, Gruß“");
  }

  @Test
  void aTableMayBeWindows1252BehindTheMarkOfUtf8() {
    try (TableReader table =
        open(joined(MARK.getBytes(UTF_8), "Höhe,id,name".getBytes(WINDOWS_1252)))) {
      assertThat(table.columns()).containsExactly("Höhe", "id", "name");
    }
  }

  @Test
  void aHeaderKeepsItsMarkWhenATitleIsPutAboveIt() {
    assertThat(names(("Title\n" + MARK + "id,name\n1,a\n").getBytes(UTF_8))).containsExactly("a");
    assertThat(names((MARK + MARK + "id,name\n1,a\n").getBytes(UTF_8))).containsExactly("a");
  }

  @Test
  void aNumberMayHaveATypesetMinusOrNoBreakSpaces() {
    for (byte[] bytes :
        List.of(
            "id,name\n\u22122.5\u202F,a".getBytes(UTF_8),
            "id;name\n\u00A0-2,5;a".getBytes(WINDOWS_1252))) {
      try (TableReader table = open(bytes)) {
        assertThat(table.next()).isTrue();
        assertThat(table.number(0)).isEqualTo(-2.5);
      }
    }
  }

  @Test
  void settingsCutOffWithinACharacterAreRefused() {
    byte[] whole = (MARK + "name: island").getBytes(UTF_16LE);
    String text = TextFiles.decode(Arrays.copyOf(whole, whole.length - 1));
    assertThatThrownBy(() -> Documents.parse("a.yaml", text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("a.yaml: not valid YAML");
  }

  @Test
  void aTableMayComeThroughAPipe() {
    InputStream pipe =
        new FilterInputStream(new ByteArrayInputStream("id,name\n1,Zoë\n".getBytes(UTF_8))) {
          @Override
          public int available() throws IOException {
            throw new IOException("Illegal seek");
          }
        };
    try (TableReader table = TableReader.open("pipe", pipe)) {
      assertThat(table.next()).isTrue();
      assertThat(table.text(1)).isEqualTo("Zoë");
    }
  }

  @Test
  void aBinaryFileIsNoTable() {
    for (byte[] bytes :
        List.of(new byte[64], new byte[] {0, 0, 1, 0, 0, 0}, "\0\0\0 ftypisom".getBytes(UTF_8))) {
      assertThatThrownBy(() -> names(bytes))
          .isInstanceOf(BadInputException.class)
          .hasMessage("t.csv: not a text table; save it as CSV");
    }
  }

  private static TableReader open(byte[] bytes) {
    return TableReader.open("t.csv", new ByteArrayInputStream(bytes), "id", "name");
  }

  private static List<String> names(byte[] bytes) {
    List<String> names = new ArrayList<>();
    try (TableReader table = open(bytes)) {
      int column = table.column("name");
      while (table.next()) {
        names.add(table.text(column));
      }
    }
    return names;
  }

  private static byte[] joined(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }
}
