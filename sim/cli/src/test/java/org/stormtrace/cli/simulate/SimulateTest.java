package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;

class SimulateTest {
  @TempDir Path folder;
  private Path scenario;

  @BeforeEach
  void writeScenario() throws IOException {
    scenario = Fixtures.shortScenario(folder);
  }

  private Path simulate(String name, Path config, Object... flags) {
    Path out = folder.resolve(name);
    Cli.run(
            Stream.concat(Stream.of("simulate", "--config", config, "--out", out), Stream.of(flags))
                .toArray())
        .succeeds();
    return out;
  }

  @Test
  void aMatchIsTheSameBytesHoweverItIsMade() throws IOException {
    Path one = simulate("one", scenario, "--matches", 3, "--threads", 1);
    assertThat(Results.contents(simulate("two", scenario, "--matches", 3, "--threads", 2)))
        .isEqualTo(Results.contents(one));
    Map<String, String> last = Results.contents(one.resolve("match-000002"));
    Path alone =
        simulate("alone", scenario, "--first-match", 2, "--format", "fortnitetraces,csv,parquet");
    assertThat(Results.contents(alone.resolve("match-000002"))).hasSize(41).isEqualTo(last);
    assertThat(Results.contents(simulate("again", one.resolve("match-000002/manifest.json"))))
        .isEqualTo(Results.contents(alone));
    assertThat(Results.contents(one.resolve("match-000001")).get("packets.csv"))
        .isNotEqualTo(last.get("packets.csv"));
  }

  @Full
  @Test
  void aSecondThreadForOneMatchChangesNoByte() throws IOException {
    List<Map<String, String>> results = new ArrayList<>();
    for (int threads = 1; threads <= 2; threads++) {
      Path out = simulate("on-" + threads, scenario, "--background", "wow", "--threads", threads);
      Cli.run("study", out, "--out", out.resolve("study"), "--threads", threads).succeeds();
      Cli.run(
              "export",
              out,
              "--format",
              "parquet,pcap",
              "--out",
              out.resolve("copy"),
              "--threads",
              threads)
          .succeeds();
      results.add(Results.contents(out));
    }

    assertThat(results.get(1))
        .containsKeys("study/study.csv", "copy/match-000000/background.parquet")
        .isEqualTo(results.get(0));
  }

  @Full
  @Test
  void localeTimeZoneAndHashOrderChangeNothing() throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    Object[] args = {"simulate", "--config", scenario, "--out", out, "--force"};
    Cli here = Cli.run(args).succeeds();
    Map<String, String> files = Results.contents(out);
    List<String> abroad =
        List.of(
            "-Duser.language=de",
            "-Duser.country=DE",
            "-Duser.timezone=Asia/Kathmandu",
            "-Dfile.encoding=ISO-8859-1",
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:hashCode=3");
    assertThat(Cli.exec(Cli.java(abroad, args)).succeeds().out()).isEqualTo(here.out());
    assertThat(Results.contents(out)).isEqualTo(files);
  }

  @Test
  void aBundleCarriesItsOwnMap() throws IOException {
    Path pack = Fixtures.mapPack(folder);
    Path first = simulate("first", scenario, "--map", pack);
    Files.move(pack, folder.resolve("elsewhere"));
    Path bundle = first.resolve("match-000000");
    assertThat(StoredBundle.open(bundle).mapPack().name()).isEqualTo("yard");
    assertThat(Results.contents(simulate("again", bundle.resolve("manifest.json"))))
        .isEqualTo(Results.contents(first));
  }

  @Test
  void configPrintsTheDefaults() throws IOException {
    Path empty = Files.writeString(folder.resolve("empty.yaml"), "# no changes");
    Map<String, String> plain = Results.contents(simulate("plain", empty, "--only", "movement"));
    Path yaml = Files.writeString(folder.resolve("s.yaml"), Cli.run("config").succeeds().out());
    Path json =
        Files.writeString(folder.resolve("s.json"), Cli.run("config", "--json").succeeds().out());
    assertThat(Results.contents(simulate("yaml", yaml, "--only", "movement"))).isEqualTo(plain);
    assertThat(Results.contents(simulate("json", json, "--only", "movement"))).isEqualTo(plain);
  }

  @Test
  void flagsOverrideTheFile() {
    Node used =
        StoredBundle.open(
                simulate(
                        "out",
                        scenario,
                        "--players",
                        3,
                        "--leave-after",
                        "1m",
                        "--set",
                        "storm.eyes.0.wait_s=9")
                    .resolve("match-000000"))
            .scenario();
    assertThat(used.get("seed").text()).isEqualTo("7");
    assertThat(used.get("players").text()).isEqualTo("3");
    assertThat(used.get("spectators").get("leave_after_s").text()).isEqualTo("60");
    assertThat(used.get("storm").get("eyes").get("0").get("wait_s").text()).isEqualTo("9");
    assertThat(used.get("storm").get("eyes").get("0").get("shrink_s").text()).isEqualTo("5");
  }

  @Test
  void onlyMovementGivesTheSameBattleWithoutPackets() throws IOException {
    Map<String, String> some =
        new HashMap<>(Results.contents(simulate("some", scenario, "--only", "movement")));
    some.remove("match-000000/manifest.json");
    assertThat(some.keySet())
        .hasSize(7 + 2 * 6)
        .noneMatch(name -> name.matches(".*(packet|load|joined).*"));
    assertThat(Results.contents(simulate("all", scenario))).containsAllEntriesOf(some);
  }
}
