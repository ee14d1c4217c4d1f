package org.stormtrace.cli.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Fixtures;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

/** No figure of a study is over the matches of different scenarios. */
class SeveralScenariosTest {
  @TempDir Path folder;

  private Path simulate(String name, Object... flags) throws IOException {
    Path out = folder.resolve(name);
    run(flags, "simulate", "--config", Fixtures.shortScenario(folder), "--out", out).succeeds();
    return out;
  }

  private Cli study(String name, Object... words) {
    return run(words, "study", "--out", folder.resolve(name));
  }

  private static Cli run(Object[] last, Object... first) {
    return Cli.run(Stream.concat(Stream.of(first), Stream.of(last)).toArray());
  }

  private JsonNode index(String name) throws IOException {
    return VersionOne.json(folder.resolve(name).resolve("study.json"));
  }

  private JsonNode page(String name) throws IOException {
    Cli.run("report", folder.resolve(name)).succeeds();
    return Results.pageData(folder.resolve(name).resolve("report.html"));
  }

  @Full
  @Test
  void eachSummaryIsThatOfItsScenarioStudiedAlone() throws IOException, SQLException {
    Path slow = simulate("slow", "--matches", 2);
    Path fast = simulate("fast", "--matches", 2, "--tick-hz", 60);
    List<String> alone = List.of("of-slow", "of-fast");
    study(alone.get(0), slow, "--latency", "--schemes", "all").succeeds();
    study(alone.get(1), fast, "--latency", "--schemes", "all").succeeds();

    String text =
        study("both", slow.resolve("match-000000"), fast, slow, "--latency", "--schemes", "all")
            .succeeds()
            .out();

    assertThat(text)
        .startsWith("4 matches of 2 scenarios")
        .containsSubsequence(
            "Scenario 0: traffic.tick_hz=null (2 matches)",
            "20 Hz",
            "Scenario 1: traffic.tick_hz=60 (2 matches)",
            "60 Hz");
    JsonNode both = index("both");
    assertThat(both.fieldNames()).toIterable().doesNotContain("results", "latency", "assumptions");
    assertThat(both.at("/scenarios/1/results/area_tick_hz").asInt()).isEqualTo(60);
    JsonNode page = page("both");
    for (int number = 0; number < 2; number++) {
      String own = alone.get(number);
      for (String key : List.of("recipes", "assumptions", "results", "latency")) {
        assertThat(both.get("scenarios").get(number).required(key))
            .isEqualTo(index(own).required(key));
      }
      assertThat(page.at("/studies/scenarios/" + number).required("study"))
          .isEqualTo(page(own).required("study"));
      for (String table : List.of("study", "links", "load", "groups", "latency")) {
        assertThat(
                DuckDb.rows(
                    "SELECT * EXCLUDE (scenario%s) FROM %s WHERE scenario = %s"
                        .formatted(
                            table.equals("study") ? ", label" : "",
                            DuckDb.quote(folder.resolve("both/" + table + ".csv")),
                            number)))
            .isNotEmpty()
            .isEqualTo(
                DuckDb.rows(
                    "SELECT * FROM " + DuckDb.quote(folder.resolve(own + "/" + table + ".csv"))));
      }
    }
    Cli.run("verify", folder.resolve("both")).succeeds();
  }

  @ParameterizedTest
  @CsvSource({
    "--players, 8, players=6, players=8",
    "--model, measured, model=paper, model=measured",
    "--background, quake3:players=4, background=none, background=quake3:players=4",
    "--set, storm.eyes.0.wait_s=9, storm.eyes.0.wait_s=5, storm.eyes.0.wait_s=9"
  })
  void aLabelSaysWhatDiffers(String flag, String value, String first, String second)
      throws IOException {
    study("s", simulate("a"), simulate("b", flag, value)).succeeds();

    assertThat(index("s").get("scenarios").findValuesAsText("label"))
        .containsExactly(first, second);
  }

  @Test
  void modelFilesAreToldApartByTheirContent() throws IOException {
    String text = Model.measured().text();
    Path one = Files.writeString(folder.resolve("one.json"), text.replace("50133", "40000"));
    Path copy = Files.copy(one, folder.resolve("copy.json"));
    Path two = Files.writeString(folder.resolve("two.json"), text.replace("50133", "25000"));

    study(
            "s",
            simulate("a", "--model", one),
            simulate("b", "--model", two),
            simulate("c", "--model", copy, "--seed", 8))
        .succeeds();

    assertThat(index("s").get("scenarios"))
        .map(scenario -> scenario.at("/results/matches").size())
        .containsExactly(2, 1);
  }

  @Test
  void seedsAndFormatsMakeNoScenarioAndNoMatchCountsTwice() throws IOException {
    Path first = simulate("a");
    Path other =
        simulate("b", "--seed", 8, "--format", "csv,pcap", "--set", "pcap.per_player=true");
    study("s", first, other, first).succeeds();

    assertThat(index("s").has("scenarios")).isFalse();
    assertThat(index("s").at("/results/matches")).hasSize(2);
    study("twice", first, simulate("c", "--format", "csv"))
        .isRefused("same seed and match number", "--seed");
  }

  @Test
  void thePageTakesAnOldStudyOfMixedScenariosApart() throws IOException, SQLException {
    study("old", simulate("a", "--matches", 2), simulate("b", "--seed", 8)).succeeds();
    Results.editJson(
        folder.resolve("old/study.json"),
        json -> {
          json.put("format_version", 3);
          json.withArray("/recipes/1/flags").add("--set").add("team_size=2");
        });

    JsonNode page = page("old");

    assertThat(page.has("study")).isFalse();
    assertThat(page.at("/warnings/0").asText()).contains("different scenarios");
    JsonNode scenarios = page.at("/studies/scenarios");
    assertThat(scenarios)
        .map(scenario -> scenario.get("label").asText())
        .containsExactly("team_size=1", "team_size=2");
    assertThat(scenarios.at("/0/study/schemes/multicast/figures/egress_saving/mean").asDouble())
        .isCloseTo(
            DuckDb.number(
                "SELECT avg(egress_saving) FROM "
                    + DuckDb.quote(folder.resolve("old/study.csv"))
                    + " WHERE seed = 7 AND scheme = 'multicast'"),
            within(1e-6));
    assertThat(scenarios.at("/1/study/egress/0/seed").asText()).isEqualTo("8");
  }
}
