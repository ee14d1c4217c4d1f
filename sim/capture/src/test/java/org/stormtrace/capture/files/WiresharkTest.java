package org.stormtrace.capture.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Wireshark's programs as the independent reader and writer. */
@Full
class WiresharkTest {
  private static final Pattern FLOW =
      Pattern.compile("(\\S+) +<-> (\\S+) +(\\d+) \\S+ \\S+ +(\\d+) .*");

  @TempDir Path folder;

  private static List<String> run(String program, Object... args)
      throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(Outside.program(program)), Stream.of(args))
            .map(Object::toString)
            .toList();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).isZero();
    return out.lines().toList();
  }

  private static void assertFlowsAreTsharks(Path capture) throws IOException, InterruptedException {
    List<String> theirs = new ArrayList<>();
    String protocol = "";
    for (String line :
        run("tshark", "-n", "-q", "-r", capture, "-z", "conv,udp", "-z", "conv,tcp")) {
      Matcher flow = FLOW.matcher(line);
      if (line.endsWith(" Conversations")) {
        protocol = line.substring(0, 3).toLowerCase(Locale.ROOT);
      } else if (flow.matches()) {
        theirs.add(protocol + " " + flow.group(1) + " > " + flow.group(2) + " " + flow.group(4));
        theirs.add(protocol + " " + flow.group(2) + " > " + flow.group(1) + " " + flow.group(3));
      }
    }
    assertThat(
            Captures.flows(capture).flows().stream()
                .flatMap(
                    f ->
                        Stream.of(
                            f.protocol() + " " + f.a() + " > " + f.b() + " " + f.upPackets(),
                            f.protocol() + " " + f.b() + " > " + f.a() + " " + f.downPackets()))
                .map(line -> line.replaceAll("[\\[\\]]", "")))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(theirs);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "firefall_headers.pcapng.gz",
        "source_engine.pcap",
        "epicgames.pcapng",
        "tencent_games.pcap"
      })
  void realCapturesHaveTsharksFlows(String name) throws IOException, InterruptedException {
    assertFlowsAreTsharks(Outside.shared("data/captures/" + name));
  }

  @Test
  void soHasAMixtureOfLinksFragmentsAndIpv6() throws IOException, InterruptedException {
    assertFlowsAreTsharks(Files.write(folder.resolve("mixture.pcapng"), Wire.mixture()));
  }

  @Test
  void andSoHasWifi() throws IOException, InterruptedException {
    assertFlowsAreTsharks(Files.write(folder.resolve("air.pcap"), Wire.air()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"r", "e", "a", "ad", "adoy", "d", "u"})
  void anExportInAnyTimeFormatGivesTheCapturesPackets(String format)
      throws IOException, InterruptedException {
    Path capture = Outside.shared("data/faults/client-with-several-peers.pcap");
    List<Object> args = new ArrayList<>(List.of("-n", "-r", capture, "-t", format, "-T", "fields"));
    for (String column : List.of("No.", "Time", "Source", "Destination", "Protocol", "Info")) {
      args.addAll(List.of("-e", "_ws.col." + column));
    }
    List<String> lines = new ArrayList<>(run("tshark", args.toArray()));
    lines.add(0, "No.\tTime\tSource\tDestination\tProtocol\tInfo");
    assertThat(Captures.flows(Files.write(folder.resolve("export.csv"), lines)).flows())
        .containsExactlyElementsOf(Captures.flows(capture).flows());
  }

  @Test
  void everyPacketHasTsharksTimeAndSize() throws IOException, InterruptedException {
    Path capture = Outside.shared("data/captures/firefall_headers.pcapng.gz");
    List<String> theirs =
        run(
                "tshark",
                "-n",
                "-r",
                capture,
                "-T",
                "fields",
                "-e",
                "frame.time_epoch",
                "-e",
                "ip.src",
                "-e",
                "udp.length")
            .stream()
            .map(line -> line.split("\t", -1))
            .map(
                f ->
                    new BigDecimal(f[0]).movePointRight(6).longValue()
                        + (f[1].startsWith("192.168.") ? " UP " : " DOWN ")
                        + (Integer.parseInt(f[2]) - 8))
            .sorted(Comparator.comparing(row -> row.substring(0, row.indexOf(' '))))
            .toList();
    assertThat(FormatsTest.rows(Captures.conversation(capture, null, null), 0)).isEqualTo(theirs);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pcap", "nsecpcap", "modpcap", "pcapng"})
  void editcapsVariantsGiveTheSamePackets(String format) throws IOException, InterruptedException {
    Path original = Outside.shared("data/captures/epicgames.pcapng");
    Path variant = folder.resolve("variant");
    run("editcap", "-F", format, "-s", 42, original, variant);
    assertThat(FormatsTest.rows(Captures.atServer(variant, null, null), 0))
        .hasSize(62)
        .isEqualTo(FormatsTest.rows(Captures.atServer(original, null, null), 0));
  }
}
