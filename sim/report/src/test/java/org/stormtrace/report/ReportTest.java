package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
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

  @Test
  void aCampaignsCommandNamesEachJarOnce() throws IOException {
    Path campaign = Runs.campaign(folder.resolve("out"), Runs.twice("a", "b"), "study.schemes=a,b");
    JsonNode page = Results.pageData(Runs.report(campaign));
    assertThat(page.get("plugins")).hasSize(2);
    assertThat(commands(page).get(0)).containsOnlyOnce("--plugin");
  }
}
