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

class EliminationListTest extends PageTests {
  private static final String STORY =
      "printf('Player %d: eliminated by %d at %d s', victim, killer, time_s)";

  private void assertShows(Path eliminations, int index) throws SQLException {
    assertThat(browser.second()).hasToString(column(eliminations, "time_s").get(index));
    assertThat(browser.find("#status").getText())
        .startsWith(column(eliminations, STORY).get(index));
    assertThat(browser.texts("#eliminations [aria-current]"))
        .containsExactly(browser.texts("#eliminations button").get(index));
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
    assertThat(browser.texts("#eliminations [aria-current]")).isEmpty();
    browser.press("n");
    assertShows(eliminations, 0);
    browser.press("p");
    assertShows(eliminations, 0);

    browser.find("#eliminations button:nth-child(" + shared + ")").click();
    assertShows(eliminations, shared - 1);
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN);
    assertShows(eliminations, shared + 1);
    browser.press(Keys.ARROW_UP);
    assertShows(eliminations, shared);
    browser.press(Keys.HOME, Keys.ENTER);
    assertShows(eliminations, 0);
    browser.press(Keys.END, "n");
    assertThat(browser.texts("#eliminations [aria-current] > :last-child"))
        .containsExactly("1 left");
  }

  @Test
  void aBundleOfVersionOneHasItsListAndItsFirstStormCircle() throws IOException, SQLException {
    Path bundle = VersionOne.copy("bundle", folder);
    Path eliminations = bundle.resolve("eliminations.csv");
    browser.open(bundle);
    assertThat(browser.texts("#eliminations button"))
        .isEqualTo(
            column(eliminations, "printf('%d s%d by %d%d left', time_s, victim, killer, alive)"));
    browser.find("#eliminations button").click();
    assertShows(eliminations, 0);
    assertThat(browser.texts("#replay .name"))
        .containsExactlyInAnyOrder(
            column(eliminations, "victim || ',' || killer").get(0).split(",", -1));
    assertThat(browser.find("#replay").getText()).doesNotContain("team", "fight", "knocked");
    // The circle through the corners of a map of 2500 m.
    assertThat(
            Results.pageData(bundle.resolve(ReportPage.FILE))
                .at("/match/shrinks_from/0/radius_m")
                .asDouble())
        .isCloseTo(1250 * Math.sqrt(2), within(0.001));
  }
}
