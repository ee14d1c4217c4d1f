package org.stormtrace.cli.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** Results of which a copy was cut short. */
class LostFilesTest {
  @TempDir Path folder;

  @Test
  void reportDoesNotPassOverAMatchWithoutItsManifest() throws IOException {
    Path lost = Files.move(VersionOne.copy("bundle", folder), folder.resolve("match-000000"));
    Files.move(VersionOne.copy("bundle", folder), folder.resolve("match-000001"));
    Files.delete(lost.resolve("manifest.json"));

    Cli.run("report", folder).isRefused(lost + ": has no manifest.json");
    Cli.run("report", lost).isRefused(lost + ": has no manifest.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"study", "campaign", "map"})
  void verifyDoesNotPassOverAnyResultWithoutItsIndex(String kind) throws IOException {
    VersionOne.copy("bundle", folder);
    Path index = VersionOne.copy(kind, folder).resolve(kind + ".json");
    Files.write(index.resolveSibling(".lock"), new byte[0]);
    Files.delete(index);

    assertThat(Cli.run("verify", folder).out()).startsWith("missing     " + index + "\n");
  }

  @Test
  void aLostTableIsCalledMissing() throws IOException {
    Path study = VersionOne.copy("study", folder);
    Files.delete(study.resolve("load.csv"));

    Cli.run("report", study)
        .isRefused("load.csv: is missing, though study.json lists it", "run the study again");
  }

  @Test
  void aCampaignMakesItsLostSummaryAgainAsItWas() throws IOException {
    Path out = folder.resolve("campaign");
    Object[] words = {
      "campaign", "--config", Fixtures.shortScenario(folder), "--matches", 3, "--out", out
    };
    Cli.run(words).succeeds();
    Map<String, String> whole = Results.contents(out);
    Files.delete(out.resolve("summary.csv"));

    Cli.run("report", out).isRefused("summary.csv: is missing", "campaign command again");
    Cli.run("merge", out, "--out", folder.resolve("merged")).isRefused("summary.csv: is missing");
    assertThat(Cli.run(words).succeeds().err()).contains("summary.csv is missing");
    assertThat(Results.contents(out)).isEqualTo(whole);
  }
}
