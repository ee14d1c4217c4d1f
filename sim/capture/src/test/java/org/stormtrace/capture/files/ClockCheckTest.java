package org.stormtrace.capture.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.stormtrace.base.BadInputException;

class ClockCheckTest {
  @TempDir Path folder;

  /** 300 packets at 30 Hz, whose times are cut to steps. */
  private static LongStream timesUs(long stepUs) {
    return LongStream.range(0, 300).map(i -> 33_333 * i / stepUs * stepUs);
  }

  private Path file(CaptureKind kind, long stepUs) throws IOException {
    return switch (kind) {
      case PCAP -> {
        Recording recording = new Recording(Recording.RAW_IP);
        long[] times = timesUs(stepUs).toArray();
        for (int i = 0; i < times.length; i++) {
          byte[] packet = Wire.datagram(Wire.SERVER, 7777, Wire.CLIENT, 50_000, 9);
          recording.add(0, times[i], Wire.numbered(i, packet));
        }
        yield recording.save(folder);
      }
      case PACKET_LOG ->
          table(
              "time,in/out,payload-size",
              stepUs,
              us -> Instant.EPOCH.plusNanos(1000 * us).toString().replace("Z", ",in,9"));
      case WIRESHARK_EXPORT ->
          table(
              "Time,Source,Destination,Protocol,Info",
              stepUs,
              us -> us + "e-6,203.0.113.7,10.0.0.2,UDP,7777 > 50000 Len=9");
      case FIELD_TABLE ->
          table(
              "frame.time_relative,ip.src,ip.dst,udp.srcport,udp.dstport,udp.length",
              stepUs,
              us -> us + "e-6,203.0.113.7,10.0.0.2,7777,50000,17");
      case PLAYER_TABLE ->
          table("time_us,player,direction,payload_bytes", stepUs, us -> us + ",0,down,9");
    };
  }

  private Path table(String header, long stepUs, LongFunction<String> row) throws IOException {
    return Files.writeString(
        folder.resolve("table.csv"),
        timesUs(stepUs).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "")));
  }

  @ParameterizedTest
  @EnumSource
  void wholeSecondsAreListedWithAWarningAndNotFitted(CaptureKind kind) throws IOException {
    Path file = file(kind, 1_000_000);
    assertThat(Captures.kind(file)).contains(kind);
    assertThat(Captures.flows(file).reading().warnings())
        .anyMatch(line -> line.contains("no fractions"));
    assertThatThrownBy(() -> Captures.conversation(file, null, null))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(file.toString(), "no fractions of a second");
  }

  @ParameterizedTest
  @EnumSource
  void tenthsGetAWarningAndMillisecondsNone(CaptureKind kind) throws IOException {
    assertThat(Captures.conversation(file(kind, 100_000), null, null).reading().warnings())
        .anyMatch(line -> line.contains("steps of 100 ms"));
    assertThat(Captures.conversation(file(kind, 1000), null, null).reading().warnings()).isEmpty();
  }

  @Test
  void anExactTickIsNoCoarseClock() throws IOException {
    assertThat(
            Captures.conversation(file(CaptureKind.PCAP, 10_000), null, null).reading().warnings())
        .isEmpty();
  }
}
