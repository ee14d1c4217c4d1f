package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.cli.SilentScheme;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class StudyTest {
  @TempDir static Path runs;
  @TempDir Path folder;

  private static Path match;

  @BeforeAll
  static void simulate() throws IOException {
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(runs),
            "--players",
            12,
            "--format",
            "parquet",
            "--out",
            runs)
        .succeeds();
    match = runs.resolve("match-000000");
  }

  private Path study(String name, Object... args) {
    Path out = folder.resolve(name);
    Cli.run(Stream.concat(Stream.of("study", "--out", out), Stream.of(args)).toArray()).succeeds();
    return out;
  }

  @Test
  void flagsSetTheirKeys() throws IOException {
    Path out =
        study(
            "flags",
            match,
            "--topology",
            "star",
            "--server",
            "hub",
            "--join-delay",
            0,
            "--shared-share",
            0.5,
            "--schemes",
            "ndn-push",
            "--schemes",
            "Relay",
            "--set",
            "ndn.signature=rsa");
    JsonNode settings = VersionOne.json(out.resolve("study.json")).get("study");
    assertThat(
            Stream.of(
                    "/network/topology",
                    "/network/server",
                    "/join_delay_s",
                    "/shared_share",
                    "/ndn/signature")
                .map(key -> settings.at(key).asText()))
        .containsExactly("star", "hub", "0", "0.5", "rsa");
    assertThat(settings.get("schemes").toString())
        .isEqualTo("[\"unicast\",\"relay\",\"ndn_push\"]");
  }

  @Test
  void aJarsSchemeRunsOnlyOnceItIsNamed() throws IOException {
    Path jar = SilentScheme.jar(folder);
    for (List<Object> command :
        List.<List<Object>>of(List.of("study", match), List.of("campaign", "--players", 2))) {
      Function<String, Cli> run =
          schemes ->
              Cli.run(
                  Stream.concat(
                          command.stream(),
                          Stream.of(
                              "--plugin",
                              jar,
                              "--schemes",
                              schemes,
                              "--out",
                              folder.resolve(command.get(0) + schemes)))
                      .toArray());
      Cli unused = run.apply("relay").succeeds();
      assertThat(unused.err()).contains("Warning: " + jar + " has no effect", "dead-silent");
      assertThat(unused.out()).doesNotContain("dead-silent");
      Cli all = run.apply("all").succeeds();
      assertThat(all.err()).doesNotContain("no effect");
      assertThat(all.out()).containsPattern("area-pubsub .*\ndead-silent +0.0 +100.0 ");
      run.apply("dead-silnt").isRefused("--schemes", "did you mean 'dead-silent'");
    }
  }

  @Test
  void theHelpDescribesEveryBuiltInScheme() {
    for (DeliveryScheme scheme : BuiltInSchemes.ALL) {
      assertThat(scheme.help()).isNotBlank();
      for (String command : List.of("study", "campaign")) {
        assertThat(Cli.run(command, "--help").out()).contains(scheme.name(), scheme.help());
      }
    }
  }

  @Test
  void spectatorsWhoLeftEarlyGetAWarning() {
    Path leaving = folder.resolve("leaving");
    Cli.run(
            "simulate",
            "--config",
            match.resolve("manifest.json"),
            "--leave-after",
            5,
            "--out",
            leaving)
        .succeeds();
    assertThat(Cli.run("study", leaving, "--out", folder.resolve("warned")).succeeds().err())
        .contains("spectators leave early");
  }

  @Test
  void thePrintedScenarioGivesTheDefaults() throws IOException {
    Path printed = Files.writeString(folder.resolve("all.yaml"), Cli.run("config").out());
    assertThat(printed).content().contains("join_delay_s");
    assertThat(Results.contents(study("file", match, "--config", printed)))
        .isEqualTo(Results.contents(study("plain", match)));
  }

  @Test
  void badInputIsRefusedAndNothingIsWritten() throws IOException {
    Path out = folder.resolve("out");
    Cli.run(
            "simulate",
            "--config",
            match.resolve("manifest.json"),
            "--only",
            "movement",
            "--out",
            folder.resolve("bare"))
        .succeeds();
    Cli.run("study", folder.resolve("bare"), "--out", out)
        .isRefused("no packet table", "--only all");
    Cli.run("study", match, "--server", "core1", "--out", out).isRefused("core-1");
    Cli.run("study", match, "--join-delay", "-1", "--out", out).isRefused("--join-delay", "from 0");
    Cli.run("study", match, "--schemes", "multicst", "--out", out).isRefused("multicast");
    Cli.run("study", match, "--set", "ndn.cach_s=0", "--out", out).isRefused("cache_s");
    Cli.run(
            "study",
            match,
            "--config",
            Files.writeString(folder.resolve("s.yaml"), "join_delay_s: 0\n"),
            "--out",
            out)
        .isRefused("s.yaml", "line 1", "under 'study'");
    Cli.run("study", match, "--out", match).isRefused("is a bundle");
    assertThat(out).doesNotExist();
  }
}
