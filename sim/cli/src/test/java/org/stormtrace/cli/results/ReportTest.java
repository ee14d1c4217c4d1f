package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;

class ReportTest {
  @TempDir Path folder;

  @Test
  void takesAFolderOrItsIndexAndReplacesOnlyWithForce() throws IOException {
    Path match = folder.resolve("match-000000");
    assertThat(
            Cli.run("simulate", "--config", Fixtures.shortScenario(folder), "--out", folder).out())
        .endsWith("stormtrace report " + match + "\n");
    Cli.run("report", match).succeeds();
    Cli.run("report", match).isRefused("report.html", "--force");
    Cli.run("report", match, "--force").succeeds();
    Cli.run("report", match.resolve("manifest.json"), "--out", folder.resolve("copy.html"))
        .succeeds();
    assertThat(folder.resolve("copy.html")).hasSameBinaryContentAs(match.resolve("report.html"));
  }

  @Test
  void aStudyPointsToItsReport() throws IOException {
    Cli.run("report", folder).isRefused("holds no bundle");
    Path study = folder.resolve("study");
    Cli.run("simulate", "--config", Fixtures.shortScenario(folder), "--out", folder).succeeds();
    assertThat(Cli.run("study", folder, "--out", study).out())
        .endsWith("stormtrace report " + study + "\n");
  }
}
