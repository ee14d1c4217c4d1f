package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.testkit.Gzipped;
import org.stormtrace.testkit.Outside;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** Topology files on their way through the commands that use, copy and verify them. */
class TopologiesTest {
  private static final String PLANAR =
      """
      {"nodes": [{"id": 0, "name": "a", "pos": [0, 0]}, {"id": 1, "name": "b", "pos": [300, 400]}],
       "edges": [{"source": 0, "target": 1, "dist": 500}]}
      """;

  @TempDir static Path runs;
  @TempDir Path folder;

  private static Path scenario;

  @BeforeAll
  static void simulate() throws IOException {
    scenario = Fixtures.shortScenario(runs);
    Cli.run("simulate", "--config", scenario, "--out", runs).succeeds();
  }

  private Cli study(String out, Object... args) {
    return Cli.run(
            Stream.concat(Stream.of("study", runs, "--out", folder.resolve(out)), Stream.of(args))
                .toArray())
        .succeeds();
  }

  private String parentOfFirstRouter(String study) throws IOException {
    JsonNode routers =
        VersionOne.json(folder.resolve(study + "/study.json")).at("/network/routers");
    assertThat(routers.at("/0/name").asText()).isEqualTo("bb-1");
    return routers.get(routers.at("/0/parent").asInt()).get("name").asText();
  }

  @Test
  void theSharedDetourIsTakenByMetricAndPointedOutByDelay() throws IOException {
    Path file = Outside.shared("data/faults/metric-detour.txt");

    assertThat(
            study("delay", "--topology", file, "--server", "gw-1", "--set", "network.routing=delay")
                .err())
        .contains("Warning: metric-detour.txt: routes go by delay", "network.routing to metric");
    assertThat(parentOfFirstRouter("delay")).isEqualTo("gw-1");
    assertThat(study("metric", "--topology", file, "--server", "gw-1").err())
        .doesNotContain("metric-detour.txt");
    assertThat(parentOfFirstRouter("metric")).isEqualTo("bb-2");
  }

  @Test
  void aStudyOfGzippedFilesIsVerifiedAndMadeAgainFromItsCopies() throws IOException {
    Path network = Files.write(folder.resolve("net.json.gz"), Gzipped.of(PLANAR));
    Path weights = Files.write(folder.resolve("w.csv.gz"), Gzipped.of("router,weight\nb,3\n"));
    Path first = folder.resolve("first");

    assertThat(study("first", "--topology", network, "--set", "network.weights=" + weights).err())
        .contains("taken for planar", "from dist");
    Files.delete(network);
    Files.delete(weights);
    study("again", "--config", first.resolve("study.json"));

    // 500 km at 199.862 km a millisecond.
    JsonNode router = VersionOne.json(first.resolve("study.json")).at("/network/routers/1");
    assertThat(router.get("parent_delay_us").asInt()).isEqualTo(2502);
    assertThat(router.get("weight").asInt()).isEqualTo(3);
    assertThat(Results.contents(folder.resolve("again"))).isEqualTo(Results.contents(first));
    Cli.run("verify", first).succeeds();
  }

  @Test
  void aCampaignGoesOnWithItsNetworkPackedAnewButNotWithAnother() throws IOException {
    Path out = folder.resolve("campaign");

    assertThat(campaign(PLANAR, 1, out).succeeds().err()).contains("taken for planar");
    assertThat(campaign(PLANAR.replace("\n", "\r\n"), 2, out).succeeds().err())
        .contains("1 of 2 rows were already made");
    Cli.run("verify", out).succeeds();
    Cli other = campaign(PLANAR.replace("500", "501"), 3, out);
    assertThat(other.status()).isEqualTo(2);
    assertThat(other.err()).contains("the content of inputs/net.json.gz");
  }

  private Cli campaign(String network, int matches, Path out) throws IOException {
    Path file = Files.write(folder.resolve("net.json.gz"), Gzipped.of(network));
    return Cli.run(
        "campaign", "--config", scenario, "--topology", file, "--matches", matches, "--out", out);
  }
}
