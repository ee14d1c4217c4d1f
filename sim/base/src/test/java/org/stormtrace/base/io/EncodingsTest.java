package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;

/** Text comes back as it was typed, in the encodings that editors and spreadsheets write. */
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
          "Gießen",
          "Kraków",
          "„Gruß“",
          "Łódź",
          "Москва",
          "東京",
          "🎮",
          "lost \uFFFD letter");

  /** Each name in each encoding that can hold it. UTF-16 needs a byte order mark. */
  static Stream<Arguments> savedNames() {
    List<Arguments> cases = new ArrayList<>();
    for (String name : NAMES) {
      cases.add(Arguments.of(UTF_8, "", name));
      for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
        cases.add(Arguments.of(charset, MARK, name));
      }
      if (WINDOWS_1252.newEncoder().canEncode(name)) {
        cases.add(Arguments.of(WINDOWS_1252, "", name));
      }
    }
    cases.add(Arguments.of(Charset.forName("windows-1251"), "", "Москва и Нижний Новгород"));
    cases.add(Arguments.of(Charset.forName("Shift_JIS"), "", "東京のサーバーと大阪のルーター"));
    return cases.stream();
  }

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource("savedNames")
  void aSmallFileReadsAsItWasTyped(Charset charset, String mark, String name) {
    for (String text : List.of("name: " + name, "{\"name\": \"" + name + "\"}\r\n")) {
      assertThat(decode((mark + text).getBytes(charset))).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @MethodSource("savedNames")
  void aTableReadsAsItWasTypedHoweverLateTheFirstAccentComes(
      Charset charset, String mark, String name) throws IOException {
    String longRow = "1;" + "x".repeat(10_000) + "\r\n";
    for (int plainRows : List.of(0, 20)) {
      String text = mark + "id;name\r\n" + longRow.repeat(plainRows) + "2;" + name;
      byte[] bytes = text.getBytes(charset);
      assertThat(names(bytes))
          .hasSize(plainRows + 1)
          .endsWith(name)
          .isEqualTo(namesInFile(bytes))
          .isEqualTo(namesInFile(gzipped(bytes)));
    }
  }

  @ParameterizedTest
  @MethodSource("savedNames")
  void aHeaderReadsAsItWasTyped(Charset charset, String mark, String name) {
    try (TableReader table = open((mark + "id,name," + name + "\n").getBytes(charset))) {
      assertThat(table.columns()).containsExactly("id", "name", name);
    }
  }

  @ParameterizedTest
  @MethodSource("savedNames")
  void noCharacterIsTornWhereABufferEnds(Charset charset, String mark, String name) {
    String cell = name.repeat(1000 / name.length());
    String text = mark + "id,name\n" + ("1," + cell + "\n").repeat(150);
    assertThat(names(text.getBytes(charset))).isEqualTo(Collections.nCopies(150, cell));
  }

  @Test
  void aFileOfOneCharacterOrNoneIsRead() {
    for (String text : List.of("", "7", MARK, MARK + "7")) {
      assertThat(decode(text.getBytes(UTF_8))).isEqualTo(text.replace(MARK, ""));
    }
    assertThat(decode((MARK + "7").getBytes(UTF_16LE))).isEqualTo("7");
  }

  @Test
  void oneAccentSettlesTheEncodingOfAWholeSmallFile() {
    // Alone, the first line is well-formed UTF-8.
    String text = "a: JOSÉ’S\nb: Zürich\n";
    assertThat(decode(text.getBytes(WINDOWS_1252))).isEqualTo(text);
  }

  @Test
  void aTableMayBeJoinedFromFilesWithByteOrderMarks() {
    assertThat(names((MARK + "name,id\nŁódź,1\n" + MARK + "東京,4\n").getBytes(UTF_8)))
        .containsExactly("Łódź", "東京");
  }

  @Test
  void aNameThatIsRepeatedInUtf8IsNotTakenForChinese() {
    String text = "Kraków\n".repeat(20);
    assertThat(decode(text.getBytes(UTF_8))).isEqualTo(text);
  }

  @Test
  void onlyAStreamTooLongToHoldMustBeUnicode() throws IOException {
    String rows = ("1," + "x".repeat(1 << 14) + "\n").repeat(TextFiles.MAX_HELD_BYTES >> 14);
    String text = "id,name\n" + rows + "2,Zürich\n";
    assertThat(names(text.getBytes(UTF_8))).endsWith("Zürich");
    assertThat(names((MARK + text).getBytes(UTF_16LE))).endsWith("Zürich");
    assertThat(namesInFile(text.getBytes(WINDOWS_1252))).endsWith("Zürich");
    assertThatThrownBy(() -> names(text.getBytes(WINDOWS_1252)))
        .isInstanceOf(BadInputException.class)
        .hasMessage("t.csv: not text in an encoding that can be read; save it as UTF-8");
  }

  @Test
  void anEncodingThatJavaLacksIsRefused() {
    byte[] unusualUcs4 = {(byte) 0xFE, (byte) 0xFF, 0, 0, 0, 'a', 0, 0};
    assertThatThrownBy(() -> decode(unusualUcs4))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("save it as UTF-8");
    assertThatThrownBy(() -> namesInFile(unusualUcs4))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("save it as UTF-8");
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
  void aCharacterThatIsCutOffIsNotDroppedSilently() {
    byte[] whole = (MARK + "seed: 12").getBytes(UTF_16LE);
    assertThat(decode(Arrays.copyOf(whole, whole.length - 1))).isEqualTo("seed: 1\uFFFD");
  }

  @Test
  void anIndexIsReadRightWhereDetectionHasTooLittleEvidence() throws IOException {
    for (String mark : List.of("", MARK)) {
      Path index = Files.writeString(folder.resolve("study.json"), mark + "{\"name\": \"д\"}");
      assertThat(Documents.readIndex(index).get("name").text()).isEqualTo("д");
    }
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
  void aBinaryFileOrUtf16WithoutItsMarkIsNoTable() {
    for (byte[] bytes :
        List.of(
            "id,name".getBytes(UTF_16LE),
            new byte[64],
            new byte[] {0, 0, 1, 0, 0, 0},
            "\0\0\0 ftypisom".getBytes(UTF_8))) {
      assertThatThrownBy(() -> names(bytes))
          .isInstanceOf(BadInputException.class)
          .hasMessage("t.csv: not a text table; save it as CSV");
    }
  }

  private static TableReader open(byte[] bytes) {
    return TableReader.open("t.csv", new ByteArrayInputStream(bytes), "id", "name");
  }

  private static String decode(byte[] bytes) {
    return TextFiles.decode("t.txt", bytes);
  }

  private List<String> namesInFile(byte[] bytes) throws IOException {
    return names(TableReader.open(Files.write(folder.resolve("t.csv"), bytes), "id", "name"));
  }

  private static List<String> names(byte[] bytes) {
    return names(open(bytes));
  }

  private static List<String> names(TableReader table) {
    List<String> names = new ArrayList<>();
    try (table) {
      int column = table.column("name");
      while (table.next()) {
        names.add(table.text(column));
      }
    }
    return names;
  }

  private static byte[] gzipped(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
