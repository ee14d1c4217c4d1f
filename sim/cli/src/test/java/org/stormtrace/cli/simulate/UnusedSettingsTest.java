package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.VersionOne;

/** Every command names a setting that it does not read in the same words. */
class UnusedSettingsTest {
  @TempDir Path folder;

  private List<String> warnings(String line) throws IOException {
    Path scenario = Fixtures.shortScenario(folder);
    VersionOne.edit(scenario, text -> text.replaceFirst("format: .*\n", ""));
    Path runs = folder.resolve("runs");
    List<Object> words = new ArrayList<>(List.of((Object[]) line.split(" ", -1)));
    if (line.matches("(study|export).*")) {
      Cli.run("simulate", "--config", scenario, "--out", runs).succeeds();
      words.add(runs);
    } else if (!line.startsWith("background")) {
      words.addAll(List.of("--config", scenario));
    }
    words.addAll(List.of("--out", folder.resolve("out")));
    return Cli.run(words.toArray())
        .succeeds()
        .err()
        .lines()
        .filter(said -> said.contains("no effect"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "simulate --snap-length 96|--snap-length: pcap.snap_length_bytes|without the format pcap",
        "simulate --pcap-per-player|--pcap-per-player: pcap.per_player|without the format pcap",
        "simulate --start-time 0|--start-time: pcap.start_time|without the format pcap",
        "background wow --duration 1 --snap-length 96|--snap-length: pcap.snap_length_bytes|without"
            + " the format pcap",
        "export --format ns2 --snap-length 96|--snap-length: pcap.snap_length_bytes|without the"
            + " format pcap",
        "simulate --only movement --format ns2,ns3|--format: format ns3|while only is 'movement'",
        "simulate --only movement --format parquet|--format: format parquet|while only is"
            + " 'movement'",
        "simulate --only movement --background wow|--background: background|while only is"
            + " 'movement'",
        "simulate --only movement --tick-hz 60|--tick-hz: traffic.tick_hz|while only is 'movement'",
        "simulate --set fights.max_range_m=250|--set: fights.max_range_m|with the elimination rule"
            + " 'closest-pair'",
        "simulate --set study.shared_share=0.5|--set: study|where nothing is studied",
        "campaign --snap-length 96|--snap-length: pcap.snap_length_bytes|without bundles",
        "campaign --set format=csv|--set: format csv|without bundles",
        "campaign --topology star --set study.network.isp.core.routers=2|--set:"
            + " study.network.isp.core.routers|on any network but isp",
        "study --topology star --set network.isp.access.delay_ms=2|--set:"
            + " study.network.isp.access.delay_ms|on any network but isp",
        "study --set ndn.cache_s=0|--set: study.ndn.cache_s|on this network, where all clients are"
            + " equally far from the server"
      })
  void anUnusedSettingIsNamedWithItsFlagAndTheCause(String line, String setting, String why)
      throws IOException {
    assertThat(warnings(line)).containsExactly("Warning: " + setting + " has no effect " + why);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "simulate --only movement",
        "simulate --only movement --format fortnitetraces,one --spectators stay",
        "simulate --format pcap --snap-length 96 --spectators brief",
        "campaign --format pcap --pcap-per-player",
        "export --format pcap --start-time 5",
        "study --set network.isp.core.routers=2"
      })
  void oneThatIsReadIsNot(String line) throws IOException {
    assertThat(warnings(line)).isEmpty();
  }

  @Test
  void anUnusedFlagLeavesTheManifestTrueToAnEarlierCapture() throws IOException {
    Path runs = folder.resolve("runs");
    Cli.run(
            "simulate",
            "--config",
            Fixtures.shortScenario(folder),
            "--format",
            "parquet,pcap",
            "--snap-length",
            64,
            "--out",
            runs)
        .succeeds();

    assertThat(Cli.run("export", runs, "--format", "ns2", "--snap-length", 96).succeeds().err())
        .contains("no effect");
    assertThat(
            VersionOne.json(runs.resolve("match-000000/manifest.json"))
                .at("/scenario/pcap/snap_length_bytes")
                .asInt())
        .isEqualTo(64);
  }
}
