package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path folder;

  @Test
  void replacesOnlyItsOwnPageAndOnlyWithForce() throws IOException {
    Path match = folder.resolve("match-000000");
    assertThat(
            Cli.run("simulate", "--config", Fixtures.shortScenario(folder), "--out", folder).out())
        .endsWith("stormtrace report " + match + "\n");
    Cli.run("report", match).succeeds();
    Cli.run("report", match).isRefused("report.html", "--force");
    Path notes = Files.writeString(folder.resolve("notes.html"), "mine");
    Cli.run("report", match, "--out", notes, "--force")
        .isRefused("notes.html", "will not be replaced");
    assertThat(notes).hasContent("mine");
    Cli.run("report", match.resolve("manifest.json"), "--out", folder.resolve("copy.html"))
        .succeeds();
    assertThat(folder.resolve("copy.html")).hasSameBinaryContentAs(match.resolve("report.html"));
  }

  @Test
  void refusesWhatIsDamagedOrNoResult() throws IOException {
    Cli.run("report", folder).isRefused("holds no bundle");
    Path study = folder.resolve("study");
    Cli.run("simulate", "--config", Fixtures.shortScenario(folder), "--out", folder).succeeds();
    assertThat(Cli.run("study", folder, "--out", study).out())
        .endsWith("stormtrace report " + study + "\n");
    Files.writeString(study.resolve("load.csv"), "0,unicast,0,1,1,7\n", StandardOpenOption.APPEND);
    Cli.run("report", study).isRefused("load.csv", "checksum in study.json");
    assertThat(study.resolve("report.html")).doesNotExist();
  }
}
