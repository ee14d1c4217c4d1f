package org.stormtrace.bundle.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.bundle.Programs;
import org.stormtrace.bundle.SampleMatch;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;
import org.stormtrace.traffic.PacketSink;

/** Our tables in pyarrow, DuckDB and fastparquet, and pyarrow's in our reader. */
@Full
class OtherReadersTest {
  @TempDir static Path folder;
  private static SampleMatch match;
  private static Path bundle;

  @BeforeAll
  static void write() {
    match = SampleMatch.brief().withEveryGame();
    bundle = match.write(folder, Format.PARQUET, Format.CSV);
  }

  private static List<String> python(String script, Object... args)
      throws IOException, InterruptedException {
    Path python = Outside.python("pyarrow", "duckdb", "fastparquet");
    return Programs.output(
            Stream.concat(Stream.of(python, "src/test/python/" + script), Stream.of(args))
                .map(Object::toString)
                .toList())
        .lines()
        .toList();
  }

  private static PacketSink into(List<List<Object>> rows) {
    return b -> {
      for (int i = 0; i < b.size(); i++) {
        rows.add(
            List.of(
                b.timeUs(i),
                b.player(i),
                b.payloadBytes(i),
                b.state(i),
                b.activity(i),
                b.view(i),
                b.viewSeq(i)));
      }
    };
  }

  // In pandas, Int32 is an integer that may be missing, and int32 one that may not.
  @Test
  void eachFindsThePacketsOfTheCsvAsIntegers() throws IOException, InterruptedException {
    assertThat(python("compare_readers.py", bundle.resolve("packets.parquet")))
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .isEqualTo("pyarrow int64 int32 string int32 string string int32 int32"),
            line ->
                assertThat(line)
                    .isEqualTo("duckdb int64 int32 string int32 string string int32 int32"),
            line ->
                assertThat(line)
                    .matches("fastparquet int64 int32 \\w+ int32 \\w+ \\w+ Int32 Int32"));
  }

  @Test
  void eachFindsTheBackgroundOfTheCsvAsIntegers() throws IOException, InterruptedException {
    String types = " int64 string int32 string string int32 int32 int32 int64 int64";

    assertThat(python("compare_readers.py", bundle.resolve("background.parquet")))
        .startsWith("pyarrow" + types, "duckdb" + types)
        .last()
        .asString()
        .matches("fastparquet int64 \\w+ int32 \\w+ \\w+ int32 int32 Int32 Int64 Int64");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"data_page_size\": 3000, \"row_group_size\": 9999}",
        "{\"data_page_version\": \"2.0\", \"dictionary_pagesize_limit\": 500}",
        "{\"use_dictionary\": false}"
      })
  void ourReaderTakesPagesOfOtherSizesAndEncodings(String options)
      throws IOException, InterruptedException {
    Path again = folder.resolve("again.parquet");
    python("rewrite.py", bundle.resolve("packets.parquet"), again, options);
    List<List<Object>> expected = new ArrayList<>();
    List<List<Object>> read = new ArrayList<>();

    match.packets(into(expected));
    PacketTableIn.read(Versions.BUNDLE.newest().packets(), again, match.record(), into(read));

    assertThat(read).hasSizeGreaterThan(9999).isEqualTo(expected);
  }
}
