package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.cli.SilentScheme;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.Results;

/** The flags that a report's page prints must make its data again. */
class PrintedCommandsTest {
  @TempDir Path folder;

  private void runFirstCommand(Path results, Path out) throws IOException, InterruptedException {
    Cli.run("report", results).succeeds();
    String command = Results.pageData(results.resolve("report.html")).at("/commands/0").asText();
    // A real shell splits the words.
    List<String> words =
        new ArrayList<>(
            Cli.exec(List.of(Outside.shell().toString(), "-c", "printf '%s\\n' " + command))
                .succeeds()
                .out()
                .lines()
                .skip(1)
                .map(word -> word.endsWith(".jar") ? folder.resolve(word).toString() : word)
                .toList());
    words.set(words.size() - 1, out.toString());
    Cli.run(words.toArray()).succeeds();
  }

  @Test
  void ofAMatch() throws IOException, InterruptedException {
    Path first = folder.resolve("first");
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--first-match",
            3,
            "--leave-after",
            2,
            "--background",
            "quake3:players=5,update_ms=40",
            "--out",
            first)
        .succeeds();
    runFirstCommand(first.resolve("match-000003"), folder.resolve("again"));
    assertThat(folder.resolve("again/match-000003/manifest.json"))
        .hasSameBinaryContentAs(first.resolve("match-000003/manifest.json"));
  }

  @Test
  void ofACampaign() throws IOException, InterruptedException {
    assertMadeAgain("--matches", 5, "--sweep", "players=4,6");
  }

  @Test
  void ofACampaignWithAPlugIn() throws IOException, InterruptedException {
    Path jar = SilentScheme.jar(folder);
    Files.copy(jar, folder.resolve("plugin-" + Results.sha256(jar).substring(0, 8) + ".jar"));
    assertMadeAgain("--plugin", jar, "--schemes", "all");
  }

  private void assertMadeAgain(Object... flags) throws IOException, InterruptedException {
    Path campaign = folder.resolve("campaign");
    Stream<Object> fixed =
        Stream.of("campaign", "--config", Fixtures.shortScenario(folder), "--out", campaign);
    Cli.run(Stream.concat(fixed, Stream.of(flags)).toArray()).succeeds();
    runFirstCommand(campaign, folder.resolve("again"));
    assertThat(folder.resolve("again/campaign.json"))
        .hasSameBinaryContentAs(campaign.resolve("campaign.json"));
  }
}
