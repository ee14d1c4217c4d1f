package org.stormtrace.cli.fit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** What each command makes of one match, however its packets were recorded. */
@Full
class UntidyCapturesTest {
  private static final int FILE_HEADER_BYTES = 24;

  @TempDir static Path folder;
  private static Path bundle;
  private static Path clean;
  private static Path untidy;

  @BeforeAll
  static void simulate() throws IOException {
    Path run = folder.resolve("run");
    Cli.run("simulate", "--model", "measured", "--players", 3, "--format", "csv,pcap", "--out", run)
        .succeeds();
    bundle = run.resolve("match-000000");
    clean = bundle.resolve("server.pcap");
    untidy = Files.write(folder.resolve("untidy.pcap"), withEachFrameTwiceAndOneArp(clean));
  }

  private static byte[] withEachFrameTwiceAndOneArp(Path pcap) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(pcap)).order(ByteOrder.LITTLE_ENDIAN);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(in.array(), 0, FILE_HEADER_BYTES);
    int last = 0;
    for (int at = FILE_HEADER_BYTES; at < in.limit(); at += 16 + in.getInt(at + 8)) {
      out.write(in.array(), at, 16 + in.getInt(at + 8));
      out.write(in.array(), at, 16 + in.getInt(at + 8));
      last = at;
    }
    in.put(last + 16 + 13, (byte) 0x06);
    out.write(in.array(), last, in.limit() - last);
    return out.toByteArray();
  }

  private static JsonNode json(Cli run) throws IOException {
    return new ObjectMapper().readTree(run.succeeds().out());
  }

  private static Cli run(List<Object> command, Object... more) {
    return Cli.run(Stream.concat(command.stream(), Stream.of(more)).toArray());
  }

  @Test
  void everyKindOfFileListsTheSameFlows() throws IOException {
    Cli plain = Cli.run("flows", clean, "--json");
    assertThat(plain.err()).isEmpty();
    JsonNode table = json(Cli.run("flows", bundle.resolve("packets.csv"), "--json"));
    JsonNode twice = json(Cli.run("flows", untidy, "--json"));
    for (String key : List.of("up_packets", "down_packets", "down_payload_bytes", "duration_s")) {
      assertThat(json(plain).findValues(key))
          .hasSize(3)
          .isEqualTo(table.findValues(key))
          .isEqualTo(twice.findValues(key));
    }
    assertThat(twice.findValues("duplicates")).isEqualTo(twice.findValues("packets"));
    assertThat(twice.at("/0/file_passed_over/ARP").asInt()).isEqualTo(1);
  }

  @Test
  void everyKindOfFileFitsTheSameModel() throws IOException {
    for (List<Object> fit :
        List.<List<Object>>of(
            List.of("fit", "traffic", "--death", "never"), List.of("fit", "hmm", "--flow", 2))) {
      Path expected = folder.resolve(fit.get(1) + ".json");
      Path model = folder.resolve(fit.get(1) + "-again.json");
      assertThat(run(fit, clean, "--out", expected).succeeds().err()).doesNotContain("Warning");
      run(fit, bundle.resolve("packets.csv"), "--out", model).succeeds();
      assertThat(model).hasSameBinaryContentAs(expected);
      assertTells(run(fit, untidy, "--out", model, "--force", "--json"));
      assertThat(model).hasSameBinaryContentAs(expected);
    }
  }

  @Test
  void validateTellsWhatItPassedOverToo() throws IOException {
    assertTells(Cli.run("validate", bundle, "--capture", untidy, "--death", "never", "--json"));
  }

  private static void assertTells(Cli run) throws IOException {
    assertThat(run.err()).contains("frames are duplicates", "1 frame of", "passed over: 1 ARP");
    assertThat(json(run).findValue("passed_over").get("ARP").asInt()).isEqualTo(1);
    assertThat(json(run).findValue("duplicates").asInt()).isPositive();
  }

  @Test
  void aTablesPlayerIsChosenByName() {
    List<Object> fit =
        List.of("fit", "hmm", bundle.resolve("packets.csv"), "--out", folder.resolve("one.json"));
    run(fit, "--flow", "player-3").isRefused("'player-3' matches none", "--flow");
    run(fit, "--server", 7777).isRefused("leave out --server");
    assertThat(run(fit, "--flow", "Player-2").succeeds().err()).contains("player-2 with");
  }

  @Test
  void aLowScoreAfterTheOpeningIsExplained() throws IOException {
    Path run = folder.resolve("paper");
    Cli.run("simulate", "--players", 3, "--format", "pcap", "--out", run).succeeds();
    Cli fit =
        Cli.run(
            "fit",
            "hmm",
            run.resolve("match-000000/server.pcap"),
            "--all-clients",
            "--holdout",
            0.5,
            "--json",
            "--out",
            folder.resolve("paper.json"));
    assertThat(fit.err()).contains("the traffic changes", "opening", "sizes");
    JsonNode drift = json(fit).at("/holdout/size_drift");
    assertThat(drift.get("trained_mean").asDouble())
        .isGreaterThan(1.5 * drift.get("unseen_mean").asDouble());
  }

  @Test
  void mixedEvidenceNamesTheFlagAndTheOtherEnd() {
    Path capture = Outside.shared("data/faults/client-with-several-peers.pcap");
    assertThat(Cli.run("flows", capture).succeeds().err())
        .contains("Warning", "203.0.113.7:45000 is taken", "--server 192.168.1.20:3074");
  }
}
