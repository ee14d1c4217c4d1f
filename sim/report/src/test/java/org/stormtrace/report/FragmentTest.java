package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class FragmentTest extends PageTests {
  private List<String> view() {
    return browser.ofEach("#time, select[name], main svg", "value ?? each.outerHTML");
  }

  private void assertReloadShowsTheSame(String fragment) throws InterruptedException {
    Browser.await(() -> browser.evaluate("location.hash").equals(fragment));
    List<String> before = view();
    browser.reload();
    assertThat(view()).isEqualTo(before);
  }

  @Test
  void aReloadShowsTheSameView() throws Exception {
    browser.open(stage.squads());
    browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    browser.choose("player", 23);
    browser.choose("view", 2);
    assertReloadShowsTheSame("#time=2&player=23&view=player");

    browser.open(stage.study());
    browser.press(Keys.ARROW_RIGHT);
    browser.choose("match", 2);
    browser.choose("scheme", 4);
    assertReloadShowsTheSame("#match=2&time=1&scheme=ndn");

    browser.open(stage.sweep());
    browser.choose("figure", 1);
    browser.choose("point", 1);
    assertReloadShowsTheSame("#figure=link_saving&point=1");

    browser.open(stage.latency());
    browser.choose("measure", 3);
    browser.choose("scale", 1);
    browser.choose("statistic", 1);
    assertReloadShowsTheSame("#measure=switch&scale=linear&statistic=added_ms");

    browser.open(stage.fleet());
    browser.press(Keys.ARROW_RIGHT);
    browser.choose("range", 1);
    browser.choose("scale", 1);
    assertReloadShowsTheSame("#time=1&range=close&scale=linear");
  }

  @Test
  void anOpenPageFollowsItsFragmentAndPassesOverNonsense() throws Exception {
    browser.open(stage.squads());
    List<String> usual = view();
    browser.evaluate("location.hash = 'player=3&time=200'");
    Browser.await(() -> browser.texts("#status").get(0).startsWith("Player 3 (team 0):"));
    assertThat(browser.second()).isEqualTo(200);
    assertThat(browser.texts("#player-packets h2")).containsExactly("Packets of player 3");
    browser.evaluate("location.hash = 'player=24&time=NaN&view=constructor'");
    Browser.await(() -> browser.second() == 0);
    assertThat(view()).isEqualTo(usual);

    browser.open(stage.squads(), "#time=1e999");
    assertThat(shown("replay", 0)).isBetween(1.0, 4.0);
    for (Path results : List.of(stage.squads(), stage.study(), stage.sweep())) {
      browser.open(results);
      usual = view();
      browser.open(
          results, "#time=-5&player=-1&point=2&match=0.5&scheme=__proto__&figure=%E0%A4%A&=&&view");
      assertThat(view()).isEqualTo(usual);
    }
  }

  @Test
  void aLinkMayGiveItsTimeOnAClockOrWithUnits() throws Exception {
    browser.open(Skirmish.write(folder), "#time=1:05");
    assertThat(browser.second()).isEqualTo(65);
    Map<String, Long> seconds = new HashMap<>();
    Stream.of("1:15", "01:15", "0:01:15", "day+1+00:01:15", "75s", "75.9", "1m15s", "1m15", "1.25M")
        .forEach(time -> seconds.put(time, 75L));
    seconds.putAll(
        Map.of("1m", 60L, "1%20min%205%20s", 65L, "0.01h", 36L, "1,000", 80L, "1d", 80L));
    Stream.of("0:75", "1:5", "1:15:", "7,5", "1m1m", "5s1m", "1h30", "0x10", "75x", "s", "")
        .forEach(junk -> seconds.put(junk, 0L));
    // One script, since a call to the browser for each time would take seconds.
    Object shown =
        browser.driver.executeScript(
            """
            return Object.fromEntries(arguments[0].map(text => {
              history.replaceState(null, '', '#time=' + text);
              dispatchEvent(new Event('hashchange'));
              return [text, Number(document.querySelector('#time').value)];
            }));
            """,
            List.copyOf(seconds.keySet()));
    assertThat(shown).isEqualTo(seconds);
  }

  @Test
  void playingAddsNoHistoryAndKeepsWithinBrowsersLimits() throws Exception {
    browser.open(stage.squads());
    String entries = browser.evaluate("history.length");
    browser.driver.executeScript(
        """
        const replace = history.replaceState.bind(history);
        window.writesMs = [];
        history.replaceState = (...all) => { writesMs.push(performance.now()); replace(...all); };
        """);
    browser.find("#play").click();
    Browser.await(() -> browser.number("writesMs.length") >= 3);
    browser.find("#play").click();
    Browser.await(() -> browser.evaluate("location.hash").equals("#time=" + browser.second()));

    assertThat(browser.evaluate("history.length")).isEqualTo(entries);
    // Safari's limit is 100 in 30 s. A slow machine only widens the gaps.
    assertThat(browser.number("d3.min(d3.pairs(writesMs, (one, next) => next - one))"))
        .isGreaterThan(300);
  }
}
