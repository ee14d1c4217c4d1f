package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class ReportTest {
  private static final String JAR = "plugin-0123abcd.jar";

  @TempDir Path folder;

  private static void addCamper(Path file) throws IOException {
    Results.editJson(
        file,
        json ->
            json.withArray("/plugins")
                .addObject()
                .put("kind", "behaviour")
                .put("name", "camper")
                .put("sha256", "0123abcd".repeat(8)));
  }

  private static List<String> commands(JsonNode page) {
    return page.get("commands").valueStream().map(JsonNode::asText).toList();
  }

  @Test
  void replacesOnlyItsOwnPageAndOnlyWithForce() throws IOException {
    Path match = VersionOne.copy("bundle", folder);
    Path page = Runs.report(match);
    assertThatThrownBy(() -> Report.write(match, page, false, note -> {}))
        .hasMessageContaining("report.html");
    Path notes = Files.writeString(folder.resolve("notes.html"), "mine");
    assertThatThrownBy(() -> Report.write(match, notes, true, note -> {}))
        .hasMessageContainingAll("notes.html", "will not be replaced");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void refusesWhatIsDamagedOrNoResult() throws IOException {
    assertThatThrownBy(() -> Runs.report(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("holds no bundle");
    Path study = VersionOne.copy("study", folder);
    Files.writeString(study.resolve("load.csv"), "0,unicast,0,1,1,7\n", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> Runs.report(study))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("load.csv", "checksum in study.json");
    assertThat(study.resolve("report.html")).doesNotExist();
  }

  @Test
  void storedResultsAreShownWhateverTodaysSettingsAre() throws IOException {
    Path study = VersionOne.copy("study", folder);
    Results.editJson(
        study.resolve("study.json"),
        json -> {
          json.withObject("/study").put("weather", "rain").remove("relay");
          json.withArray("/study/schemes").add("long_gone");
        });
    assertThat(Results.pageData(Runs.report(study)).at("/study/schemes/ndn/figures")).hasSize(11);
    Path campaign = VersionOne.copy("campaign", folder);
    Results.editJson(
        campaign.resolve("campaign.json"),
        json -> json.withObject("/scenario").put("weather", "rain").remove("storm"));
    assertThat(Results.pageData(Runs.report(campaign)).at("/campaign/points/1/figures"))
        .hasSize(3 + 2 * 11);
  }

  @Full
  @Test
  void aMatchsPlugInsReachItsPageAndItsStudysWithoutTheirCode() throws IOException {
    Path match = Runs.simulate(folder.resolve("runs")).resolve("match-000000");
    addCamper(match.resolve("manifest.json"));
    JsonNode page = Results.pageData(Runs.report(match));
    assertThat(page.get("plugins").findValuesAsText("jar")).containsExactly(JAR);
    assertThat(commands(page).get(0)).contains(" --plugin " + JAR);

    Path study =
        Runs.study(match, folder.resolve("study"), Runs.twice("twice"), "study.schemes=twice");
    page = Results.pageData(Runs.report(study));
    assertThat(page.get("plugins").findValuesAsText("name")).containsExactly("camper", "twice");
    assertThat(commands(page).get(0))
        .contains(" simulate ")
        .containsOnlyOnce("--plugin")
        .contains(JAR);
    assertThat(commands(page).get(1))
        .contains(" study ")
        .containsOnlyOnce("--plugin")
        .contains(page.at("/plugins/1/jar").asText());
  }

  @Test
  void aPolicyOfAPluginLabelsTheTrafficInPlaceOfASettingThatItIgnores() throws IOException {
    Path match =
        Runs.simulate(folder.resolve("runs"), "spectators.leave_after_s=60")
            .resolve("match-000000");
    Results.editJson(
        match.resolve("manifest.json"),
        json ->
            json.withArray("/plugins")
                .addObject()
                .put("kind", "spectator policy")
                .put("name", "fans")
                .put("sha256", "0".repeat(64)));

    assertThat(Results.pageData(Runs.report(match)).findValuesAsText("label"))
        .contains("spectators by 'fans'")
        .doesNotContain("spectators leave after 60 s");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{leave_after_s: null}|stay; leave after 5 s",
        "{leave_after_s: 5}|leave after 5 s",
        "{leave_after_s: 60}|leave after 60 s; leave after 5 s",
        "{leave_after_s: 2, stay_share: 1}|stay; leave after 5 s",
        "{leave_after_s: 2, stay_share: 0.07}|leave after 2 s, 7% stay; leave within 5 s",
        "{leave_after_s: 3, leave_spread: 1}|leave after 3 s (median); leave within 5 s"
      })
  void theServersLinesSayWhatTheSpectatorsDo(String spectators, String labels) throws IOException {
    Path runs = Runs.simulate(folder.resolve("runs"), "spectators=" + spectators);
    JsonNode lines = Results.pageData(Runs.report(runs)).at("/match/traffic/server");
    assertThat(String.join("; ", lines.findValuesAsText("label")).replace("spectators ", ""))
        .isEqualTo(labels);
  }

  /** Sets one value of an index, and expects a refusal with some words. */
  private static void assertRefused(Path index, String pointer, String value, String words)
      throws IOException {
    String whole = Files.readString(index);
    JsonNode wrong = new ObjectMapper().readTree(value);
    int last = pointer.lastIndexOf('/');
    Results.editJson(
        index,
        json ->
            json.withObject(pointer.substring(0, last)).set(pointer.substring(last + 1), wrong));
    assertThatThrownBy(() -> Report.check(index.resolveSibling("")))
        .as(pointer)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(words);
    Files.writeString(index, whole);
  }

  @Test
  void refusesDelaysThatAPageCouldNotDraw() throws IOException {
    Path runs = Runs.simulate(folder.resolve("runs"));
    Path index =
        Runs.study(
                runs,
                folder.resolve("study"),
                Plugins.NONE,
                "study.schemes=ndn",
                "study.latency=true")
            .resolve("study.json");
    String down = "/latency/schemes/ndn/measures/down";
    assertRefused(index, "/latency/percents", "[0, 101, 100]", "must rise from 0 to 100");
    assertRefused(index, "/latency/schemes", "{}", "does not list unicast");
    assertRefused(index, "/latency/schemes/ndn/measures", "{}", "down");
    assertRefused(index, down + "/quantiles_ms", "[1]", "each of the 110 percents");
    assertRefused(index, down + "/quantiles_ms", "[" + "1,".repeat(109) + "null]", "or all null");
    assertRefused(index, down + "/mean_ms", "\"soon\"", "mean_ms");
  }

  @Test
  void refusesAFleetThatIsDamagedOrThatAPageCouldNotDraw() throws IOException {
    Path fleet =
        Runs.fleet(
            folder.resolve("fleet"),
            Plugins.NONE,
            "fleet.concurrent=10",
            "fleet.duration_s=10",
            "fleet.link_bps=1e7",
            "fleet.p99_bound_ms=20");
    Path index = fleet.resolve("fleet.json");
    assertRefused(index, "/results/duration_s", "11", "ends after 10 of the fleet's 11 seconds");
    assertRefused(index, "/results/duration_s", "9", "time_s");
    assertRefused(index, "/results/load/clients/peak", "null", "peak");
    assertRefused(index, "/results/link/egress/delay/quantiles_ms", "[]", "110 percents");
    assertRefused(index, "/results/needed/egress_bps", "null", "one of its directions");
    Files.writeString(fleet.resolve("load.csv"), "10,0,0,0,0\n", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> Runs.report(fleet))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("load.csv", "checksum in fleet.json");
  }

  @Test
  void aCampaignsCommandNamesEachJarOnce() throws IOException {
    Path campaign = Runs.campaign(folder.resolve("out"), Runs.twice("a", "b"), "study.schemes=a,b");
    JsonNode page = Results.pageData(Runs.report(campaign));
    assertThat(page.get("plugins")).hasSize(2);
    assertThat(commands(page).get(0)).containsOnlyOnce("--plugin");
  }
}
