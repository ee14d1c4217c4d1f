package org.stormtrace.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables that a spreadsheet saved with a point between thousands are refused, not misread. */
class ThousandsMarkTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void inWeights() throws IOException {
    Path network = file("net.conf", "[nodes]\na: _\nb: _\n[links]\na:b delay=1ms\n");
    Path run = folder.resolve("run");
    Cli.run("simulate", "--players", 2, "--out", run).succeeds();
    Path weights = file("weights.csv", "router;weight\na;715\nb;8.336\n");
    Cli.run(
            "study",
            run,
            "--topology",
            network,
            "--set",
            "network.weights=" + weights,
            "--out",
            folder.resolve("out"))
        .isRefused("weights.csv: line 3", "'8.336'", "8336");
  }

  @Test
  void inPositions() throws IOException {
    Path table = file("match.csv", "time_s;player;x_m;y_m\n0;a;998;20\n1;a;1.002;20\n");
    Cli.run("heatmap", table, "--width-m", 2500, "--out", folder.resolve("out"))
        .isRefused("match.csv: line 3", "'1.002'", "1002");
  }
}
