package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.stormtrace.base.store.ReportPage;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class EventListTest extends PageTests {
  private static final String STORY =
      "printf('Player %d: eliminated by player %d at %d s', victim, killer, time_s)";

  private void assertShows(Path eliminations, int index) throws SQLException {
    assertThat(browser.second()).hasToString(column(eliminations, "time_s").get(index));
    assertThat(browser.find("#status").getText())
        .startsWith(column(eliminations, STORY).get(index));
    assertThat(browser.texts("#events [aria-current]"))
        .containsExactly(browser.texts("#events button").get(index));
  }

  @Test
  void clicksAndKeysGoToEachEliminationAlsoWithinOneSecond() throws Exception {
    Path runs = Runs.simulate(folder.resolve("crowd"), "players=60", "only=movement");
    Path eliminations = runs.resolve("match-000000/eliminations.csv");
    List<String> times = column(eliminations, "time_s");
    int shared =
        IntStream.range(1, times.size() - 1)
            .filter(index -> times.get(index).equals(times.get(index + 1)))
            .findFirst()
            .orElseThrow();
    browser.open(runs);
    assertThat(browser.texts("#events [aria-current]")).isEmpty();
    browser.press("n");
    assertShows(eliminations, 0);
    browser.press("p");
    assertShows(eliminations, 0);

    browser.find("#events button:nth-child(" + shared + ")").click();
    assertShows(eliminations, shared - 1);
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    assertShows(eliminations, shared + 1);
    browser.press(Keys.ARROW_UP);
    assertShows(eliminations, shared);
    browser.press(Keys.HOME, Keys.ENTER);
    assertShows(eliminations, 0);
    browser.press(Keys.END, "n");
    assertThat(browser.texts("#events [aria-current] > :last-child")).containsExactly("alive: 1");
  }

  private List<String> stories() {
    return browser.ofEach("#events button", "innerText.replace(/\\s+/g, ' ')");
  }

  @Test
  void namesEveryKindOfEventAndNarrowsToAKindOrATeam() throws IOException {
    browser.open(Skirmish.write(folder));
    List<String> all =
        List.of(
            "20 s Player 0 (team 0) knocked down by player 28 (team 7)",
            "22 s Player 5 (team 1) knocked down by player 1 (team 0)",
            "25 s Player 5 (team 1) eliminated by player 9 (team 2) alive: 31",
            "35 s Player 0 (team 0) revived",
            "40 s Player 6 (team 1) eliminated by the storm alive: 30",
            "50 s Player 5 (team 1) leaves after watching player 4",
            "60 s Player 7 (team 1) eliminated by player 9 (team 2) alive: 29",
            "60 s Player 7 (team 1) leaves without watching",
            "70 s Player 2 (team 0) knocked down by player 4 (team 1)",
            "80 s Player 4 (team 1) eliminated by player 1 (team 0); team out, place 2 alive: 28");
    assertThat(stories()).isEqualTo(all);
    // Two events of one player in one second are two steps.
    browser.press(Keys.END, "ppp");
    assertThat(browser.texts("#events [aria-current] b")).containsExactly("eliminated");
    browser.press("n");
    assertThat(browser.texts("#events [aria-current] b")).containsExactly("leaves");

    browser.choose("show", 4);
    assertThat(stories()).containsExactly(all.get(3));
    browser.choose("show", 1);
    browser.choose("player", 3);
    assertThat(stories())
        .containsExactly(all.get(0), all.get(1), all.get(3), all.get(8), all.get(9));
    browser.find("#events button:nth-child(2)").click();
    assertThat(browser.find("#status").getText()).startsWith("Player 1 (team 0)");
    assertThat(stories()).hasSize(5);
  }

  @Test
  void aBundleOfVersionOneHasItsListAndItsFirstStormCircle() throws IOException, SQLException {
    Path bundle = VersionOne.copy("bundle", folder);
    Path eliminations = bundle.resolve("eliminations.csv");
    browser.open(bundle);
    assertThat(browser.texts("#events button"))
        .isEqualTo(
            column(
                eliminations,
                "printf('%d sPlayer %d eliminated by player %dalive: %d', time_s, victim, killer,"
                    + " alive)"));
    browser.find("#events button").click();
    assertShows(eliminations, 0);
    assertThat(browser.texts("#replay .name"))
        .contains(column(eliminations, "victim || ' out,' || killer").get(0).split(",", -1));
    assertThat(browser.find("#replay").getText())
        .doesNotContain("team", "fight", "knocked", "revived");
    assertThat(browser.texts("[name=show] option"))
        .containsExactly("All", "Selected player", "Eliminations");
    // The circle through the corners of a map of 2500 m.
    assertThat(
            Results.pageData(bundle.resolve(ReportPage.FILE))
                .at("/match/shrinks_from/0/radius_m")
                .asDouble())
        .isCloseTo(1250 * Math.sqrt(2), within(0.001));
  }
}
