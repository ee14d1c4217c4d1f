package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Results;

/** Whoever gets only the page must be warned as the terminal was. */
class PageWarningsTest {
  @TempDir Path folder;
  private Path network;

  @BeforeEach
  void writeNetworkWithoutDelays() throws IOException {
    network =
        Files.writeString(
            folder.resolve("net.gml"),
            "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 ] ]");
  }

  private static List<String> printed(Cli run) {
    return run.succeeds()
        .err()
        .lines()
        .map(line -> line.replaceFirst("^Warning: (--set: )?", ""))
        .toList();
  }

  private static List<String> onPage(Path results) throws IOException {
    Cli.run("report", results, "--force").succeeds();
    List<String> warnings = new ArrayList<>();
    for (JsonNode warning : Results.pageData(results.resolve("report.html")).path("warnings")) {
      warnings.add(warning.asText());
    }
    return warnings;
  }

  @Test
  void ofAStudy() throws IOException {
    Path runs = folder.resolve("runs");
    Path study = folder.resolve("study");
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--leave-after",
            2,
            "--out",
            runs)
        .succeeds();
    List<String> printed =
        printed(
            Cli.run(
                "study", runs, "--topology", network, "--set", "audience.zipf=2", "--out", study));

    assertThat(String.join("\n", printed))
        .contains("spectators leave early", "net.gml: ", "no effect");
    assertThat(onPage(study)).isEqualTo(printed);

    Results.editJson(study.resolve("study.json"), json -> json.remove("warnings"));
    assertThat(onPage(study))
        .isEqualTo(printed.stream().filter(line -> line.startsWith("net.gml")).toList());
  }

  @Test
  void ofACampaign() throws IOException {
    Path campaign = folder.resolve("campaign");
    List<String> printed =
        printed(
            Cli.run(
                "campaign",
                "--config",
                Fixtures.shortScenario(folder),
                "--topology",
                network,
                "--out",
                campaign));

    assertThat(String.join("\n", printed)).contains("out of step", "net.gml: ");
    assertThat(onPage(campaign)).isEqualTo(printed);
  }
}
