package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.testkit.Results;

/** What a study's page takes from {@code timeline.csv}. */
class PlayerDelaysTest {
  @TempDir Path folder;

  private Path study(Path runs, String setting) {
    return Runs.study(
        runs,
        folder.resolve("study"),
        Plugins.NONE,
        "study.schemes=unicast",
        "study.latency=true",
        setting);
  }

  @Test
  void thePageHasTheFirstMatchesAndSaysSo() throws IOException {
    Path study = study(Runs.simulate(folder.resolve("runs"), "matches=5"), Runs.classes(folder));
    JsonNode page = Results.pageData(Runs.report(study)).get("study");
    assertThat(page.get("players").findValuesAsText("match")).containsOnly("0", "1", "2", "3");
    assertThat(page.get("players").findValuesAsText("access"))
        .containsOnly("fibre", Runs.SLOW_CLASS);
    assertThat(page.get("players_shown").asText()).contains("first 4 matches");
  }

  @Test
  void eachScenarioHasItsOwnPlayers() throws IOException {
    Path runs = Runs.simulate(folder.resolve("runs"), "players=3");
    Path other = Runs.simulate(folder.resolve("other"), "players=4", "first_match=1");
    Files.move(other.resolve("match-000001"), runs.resolve("match-000001"));
    Path study = study(runs, "study.timeline_players=[0, 2]");
    assertThat(Results.pageData(Runs.report(study)).at("/studies/scenarios"))
        .hasSize(2)
        .allSatisfy(
            each ->
                assertThat(each.at("/study/players").findValuesAsText("player"))
                    .containsExactly("0", "2"));
  }

  @Test
  void refusesADamagedTimeline() throws IOException {
    Path study = study(Runs.simulate(folder.resolve("runs")), "study.stall_ms=100");
    Files.writeString(study.resolve("timeline.csv"), "0,unicast\n", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> Runs.report(study))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("timeline.csv", "checksum in study.json");
    assertThat(study.resolve("report.html")).doesNotExist();
  }
}
