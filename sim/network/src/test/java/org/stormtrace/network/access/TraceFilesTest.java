package org.stormtrace.network.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.network.link.Propagation;
import org.stormtrace.testkit.Full;

class TraceFilesTest {
  private static final long MS = Picoseconds.MILLISECOND;

  @TempDir Path folder;

  private Path file(byte[] content) throws IOException {
    return Files.write(folder.resolve("trace"), content);
  }

  private static byte[] gzipped(byte[] block, int times) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      for (int time = 0; time < times; time++) {
        out.write(block);
      }
    }
    return bytes.toByteArray();
  }

  static Stream<byte[]> savedFiles() throws IOException {
    Stream<byte[]> texts =
        Stream.of(
                "0\n4\n4\n9\n",
                "0\r\n4\r\n4\r\n9",
                "0\r4\r4\r9\r",
                "\ufeff0\n4\n4\n9\n",
                "LTE downlink, 2016\n\n 0 \n\t4\n\n4 # again\n9\n\n",
                "# made by hand\ntime_ms\n0\n4\n4\n9\n",
                "\"0\";\n\"4\";\n;\n4,\n9;;\n",
                "0.000000000000000000e+00\n4.0\n4\n9.000000000000000000e+00\n")
            .map(text -> text.getBytes(UTF_8));
    return Stream.concat(
        texts,
        Stream.of(
            "0\r\n4\r\n4\r\n9\r\n".getBytes(StandardCharsets.UTF_16),
            gzipped("0\n4\n4\n9\n".getBytes(UTF_8), 1)));
  }

  @ParameterizedTest
  @MethodSource("savedFiles")
  void aTraceIsTheSameHoweverItWasSaved(byte[] content) throws IOException {
    FifoLink link =
        new FifoLink(TraceFiles.capacity(file(content)).sender(0), 9, new Propagation(0));
    LongUnaryOperator delayPs = TraceFiles.delay(file(content)).excessPs(MS, 0);

    assertThat(IntStream.range(0, 5).mapToLong(frame -> link.cross(1, 1514) / MS))
        .containsExactly(4L, 4L, 9L, 9L, 13L);
    assertThat(LongStream.range(0, 5).map(ms -> delayPs.applyAsLong(ms * MS) / MS))
        .containsExactly(0L, 4L, 4L, 9L, 0L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "\"\" | the trace is empty",
        "time//# none/ | the trace is empty",
        "0/0/0 | the trace's period is 0",
        "5/7//6 | line 4: '6' comes after 7, so the trace is not sorted",
        "-1/5 | line 1: '-1' is not a time in whole milliseconds",
        "1/2.5 | line 2: '2.5' is not a time in whole milliseconds",
        "1700000000000 | line 1: '1700000000000' is not a time in whole milliseconds since the"
            + " trace began",
        "1/two | line 2: 'two' is not a number",
        "1 1500/2 1500 | line 1: '1 1500' is not a number",
        "1,500 | line 1: '1,500' is not a number",
        "30001 | has fewer than the limit of one delivery in 30 s"
      })
  void aBadTraceOfCapacityIsRefusedWithItsCause(String lines, String cause) throws IOException {
    Path file = file(lines.replace('/', '\n').getBytes(UTF_8));

    assertThatThrownBy(() -> TraceFiles.capacity(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + ": " + cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "\"\" | the trace is empty",
        "12.5/-1 | line 2: '-1' is not a delay from 0 to 10000 ms",
        "10000.1 | line 1: '10000.1' is not a delay",
        "3/NaN | line 2: 'NaN' is not a number",
        "NaN/3 | line 1: 'NaN' is not a number",
        "0,25 | line 1: '0,25' is not a number; a trace has one number of milliseconds on each"
            + " line, with a decimal point"
      })
  void soIsABadTraceOfDelay(String lines, String cause) throws IOException {
    Path file = file(lines.replace('/', '\n').getBytes(UTF_8));

    assertThatThrownBy(() -> TraceFiles.delay(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + ": " + cause);
  }

  @Test
  void aCutOffOrMissingFileAndAnEndlessLineAreRefused() throws IOException {
    byte[] packed = gzipped("1\n".getBytes(UTF_8), 10_000);

    assertThatThrownBy(() -> TraceFiles.capacity(file(Arrays.copyOf(packed, packed.length - 9))))
        .hasMessageContaining("cut off");
    assertThatThrownBy(() -> TraceFiles.capacity(folder.resolve("absent")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("absent");
    assertThatThrownBy(() -> TraceFiles.capacity(file("1".repeat(5000).getBytes(UTF_8))))
        .hasMessageContaining("line 1: is longer than the limit");
  }

  @Full
  @Test
  void twentyMillionLinesAreReadAndMoreAreRefused() throws IOException {
    byte[] million = "7\n".repeat(1_000_000).getBytes(UTF_8);

    assertThat(TraceFiles.capacity(file(gzipped(million, 20))).periodPs()).isEqualTo(7 * MS);
    assertThatThrownBy(() -> TraceFiles.capacity(file(gzipped(million, 21))))
        .hasMessageEndingWith("has more than the limit of 20,000,000 lines");
  }
}
