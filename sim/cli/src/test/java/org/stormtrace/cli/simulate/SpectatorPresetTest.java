package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.cli.Cli;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.world.spectators.SpectatorSettings;

class SpectatorPresetTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "--seed 1, 7, 2, 0.5",
    "--spectators brief, 20, 1, 0.1",
    "--spectators STAY, -1, 0, 0",
    "--leave-after 1m --spectators brief, 60, 1, 0.1",
    "--set spectators.stay_share=0.3 --spectators brief, 20, 1, 0.3",
    "--spectators stay --leave-after 5, 5, 0, 0"
  })
  void aPresetOverridesTheFileAndOtherFlagsOverrideIt(
      String flags, int medianS, double spread, double stayShare) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("s.yaml"),
            "{players: 3, only: movement, spectators: {leave_after_s: 7, leave_spread: 2,"
                + " stay_share: 0.5}}");
    Path out = folder.resolve("out");
    Cli.run(
            Stream.concat(
                    Stream.of("simulate", "--config", file, "--out", out),
                    Stream.of(flags.split(" ")))
                .toArray())
        .succeeds();
    SpectatorSettings used =
        ScenarioLoader.bind(StoredBundle.open(out.resolve("match-000000")).scenario()).spectators();
    assertThat(used.leaveAfterS().orElse(-1)).isEqualTo(medianS);
    assertThat(used.leaveSpread()).isEqualTo(spread);
    assertThat(used.stayShare()).isEqualTo(stayShare);
  }

  @Test
  void badValuesAreRefusedByName() {
    Path out = folder.resolve("out");
    Cli.run("campaign", "--spectators", "breif", "--out", out)
        .isRefused("--spectators", "did you mean 'brief'");
    Cli.run("simulate", "--set", "spectators.stay_share=10", "--out", out)
        .isRefused("stay_share", "from 0 to 1");
    Cli.run("simulate", "--set", "spectators.leave_spread=-1", "--out", out)
        .isRefused("leave_spread", "from 0 to 10");
  }
}
