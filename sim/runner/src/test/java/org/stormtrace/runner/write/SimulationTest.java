package org.stormtrace.runner.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.stormtrace.testkit.Results.contents;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.runner.Scenario;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.VersionOne;

class SimulationTest {
  @TempDir Path folder;

  @Full
  @Test
  void aMixLeavesTheMatchAloneAndComesBackFromItsManifest() throws IOException {
    Path mixed =
        ShortRuns.simulate(
                folder.resolve("all"),
                "format=parquet,csv",
                "background=[halo2, wow, hl2-discovery, counter-strike, quake3]")
            .resolve("match-000000");
    Map<String, String> alone =
        new HashMap<>(
            contents(
                ShortRuns.simulate(folder.resolve("alone"), "format=parquet,csv")
                    .resolve("match-000000")));
    alone.remove("manifest.json");
    assertThat(contents(mixed))
        .containsAllEntriesOf(alone)
        .containsKeys("background.csv", "background.parquet");
    Path again =
        Scenario.read(mixed.resolve("manifest.json")).simulate(0).write(folder.resolve("again"));
    assertThat(contents(again)).isEqualTo(contents(mixed));
  }

  @Test
  void aManifestOfALaterVersionMakesNoMatch() throws IOException {
    Path manifest = VersionOne.copy("bundle", folder).resolve("manifest.json");
    int later = Versions.BUNDLE.newest().version() + 1;
    VersionOne.edit(
        manifest, text -> text.replace("\"format_version\": 1", "\"format_version\": " + later));
    assertThatThrownBy(() -> Scenario.read(manifest)).hasMessageContaining("use a newer release");
  }
}
