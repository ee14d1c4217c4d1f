package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;

/** Two runs that change one bundle. */
@Full
class ConcurrentExportTest {
  @TempDir Path folder;

  private Path simulate(String name, String formats) throws IOException {
    Path out = folder.resolve(name);
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--format",
            formats,
            "--out",
            out)
        .succeeds();
    return out.resolve("match-000000");
  }

  @Test
  void bothWaitForTheLockAndThenBothAreInTheManifest() throws IOException, InterruptedException {
    Path bundle = simulate("stored", "parquet");
    List<Process> runs = new ArrayList<>();
    try (FileChannel lock =
        FileChannel.open(
            bundle.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      for (String format : List.of("pcap", "ns3")) {
        runs.add(Cli.start(Cli.java(List.of(), "export", bundle, "--format", format)));
      }
      // By then both have read the manifest that lists neither format.
      for (Process run : runs) {
        assertThat(run.errorReader().readLine())
            .contains("waiting for another run that is changing " + bundle);
      }
    }
    for (Process run : runs) {
      assertThat(run.waitFor()).isZero();
    }

    assertThat(Results.contents(bundle))
        .isEqualTo(Results.contents(simulate("direct", "parquet,pcap,ns3")));
  }

  @Test
  void filesThatDroppedOutOfTheManifestAreTakenBackUnlessTheyWereEdited() throws IOException {
    Path bundle = simulate("stored", "parquet");
    Path manifest = bundle.resolve("manifest.json");
    String without = Files.readString(manifest);
    Cli.run("export", bundle, "--format", "ns2").succeeds();
    Map<String, String> whole = Results.contents(bundle);

    Files.writeString(manifest, without);
    Cli.run("export", bundle, "--format", "ns2", "--force").succeeds();
    assertThat(Results.contents(bundle)).isEqualTo(whole);

    Files.writeString(manifest, without);
    Path mine = Files.writeString(bundle.resolve("ns2/alive.csv"), "mine");
    Cli.run("export", bundle, "--format", "ns2", "--force")
        .isRefused("alive.csv", "will not be replaced");
    assertThat(mine).hasContent("mine");
  }
}
