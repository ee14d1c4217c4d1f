package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.interactions.Actions;

/** What the replay and its status show of the {@link Skirmish}. */
class FollowingAFightTest extends PageTests {
  /** The labels that reach into a player's mark, a ring or another label, or out of the map. */
  private static final String MISPLACED_LABELS =
      """
      [...document.querySelectorAll('#replay .name')].filter((label, _, labels) => {
        // A text's box has room above and below its letters.
        const letters = text => {
          const {x, y, width, height} = text.getBBox();
          return {x, y: y + 2.5, width, height: height - 5};
        };
        const own = letters(label);
        const side = label.closest('svg').width.baseVal.value;
        const covers = mark => d3.cross(d3.range(0, own.width), d3.range(0, own.height))
          .some(([x, y]) => mark.isPointInFill(new DOMPoint(own.x + x, own.y + y)));
        const meets = other => own.x < other.x + other.width && other.x < own.x + own.width
          && own.y < other.y + other.height && other.y < own.y + own.height;
        return [...document.querySelectorAll('[data-player], [data-ring]')]
            .some(mark => meets(mark.getBBox()) && covers(mark))
          || labels.some(other => other !== label && meets(letters(other)))
          || Math.min(own.x, own.y) < 0 || Math.max(own.x + own.width, own.y + own.height) > side;
      }).map(label => label.textContent)
      """
          .strip();

  /** Has the open page show a fragment. Unlike an edit of the address, it is done on return. */
  private void show(String fragment) {
    browser.driver.executeScript(
        "history.replaceState(null, '', arguments[0]); dispatchEvent(new Event('hashchange'))",
        fragment);
  }

  private String status() {
    return browser.texts("#status").get(0);
  }

  private List<String> labels() {
    return browser.texts("#replay .name");
  }

  @Test
  void theStatusAndTheLabelsTellOfAKnockDownARevivalAndALeaving() throws IOException {
    browser.open(Skirmish.write(folder), "#time=15");
    assertThat(status())
        .isEqualTo(
            "Player 0 (team 0): fighting players 9 and 28; on foot at (508.0, 508.0) m;"
                + " 0 spectators");
    assertThat(labels()).containsExactlyInAnyOrder("0", "1", "5", "9", "28");

    browser.press("n");
    assertThat(browser.ofEach("[name=view], #speed", "value")).containsExactly("1×", "Fight");
    assertThat(status()).contains("knocked down by player 28 at 20 s, to be revived at 35 s");
    assertThat(labels()).contains("0 down", "1", "28 T7");
    assertThat(browser.attributes("[data-player]", "data-player")).contains("1").endsWith("0");

    show("#time=35&view=fight");
    assertThat(status()).startsWith("Player 0 (team 0): revived at 35 s;");
    assertThat(labels()).contains("0 revived", "5 T1 out");
    assertThat(browser.texts("[data-knocked]")).isEmpty();

    show("#time=49&player=5&view=fight");
    assertThat(status()).endsWith("by player 9 at 25 s; watching its teammate, player 4");
    show("#time=50&player=5&view=fight");
    assertThat(status()).endsWith("; left at 50 s after watching player 4");
    assertThat(labels()).contains("4 (lost a spectator)");
    show("#time=50&player=4");
    assertThat(status()).endsWith("; 1 spectator; player 5 stopped watching and left");
    show("#time=75&player=2");
    assertThat(status()).contains("knocked down by player 4 at 70 s; lying at");
  }

  @Test
  void inACrowdShapesTellFriendFromFoeAndLabelsKeepClear() throws IOException {
    browser.resize(Browser.Screen.PHONE);
    browser.open(Skirmish.write(folder), "#time=15&view=30m");
    // Only a circle's path has arcs.
    assertThat(browser.attributes("[data-player][d*=a]", "data-player"))
        .containsExactlyInAnyOrder("0", "1", "2", "3");
    assertThat(labels()).hasSize(Skirmish.PLAYERS);
    new Actions(browser.driver).click(browser.reach("#replay .name:last-of-type")).perform();
    assertThat(status()).startsWith("Player 31 (team 7)");
    assertThat(browser.attributes("[data-player][d*=a]", "data-player"))
        .contains("28", "31")
        .isSubsetOf("28", "29", "30", "31");

    for (String view : List.of("map", "player", "120m", "fight")) {
      for (int second : List.of(15, 36)) {
        show("#time=" + second + "&view=" + view);
        assertThat(labels()).as(view).contains(second == 15 ? "0" : "0 revived");
        assertThat(browser.evaluate(MISPLACED_LABELS)).as(view).isEmpty();
      }
    }
  }

  @Test
  void onAPhoneATappedEventShowsTheStatusAndTheWholeMap() throws IOException {
    browser.resize(Browser.Screen.PHONE);
    browser.open(Skirmish.write(folder));
    browser.reach("#events button").click();
    assertThat(browser.number("document.querySelector('#status').getBoundingClientRect().top"))
        .isGreaterThanOrEqualTo(browser.number("controls.getBoundingClientRect().bottom"));
    assertThat(browser.number("replay.querySelector('svg').getBoundingClientRect().top"))
        .isLessThan(browser.number("innerHeight - replay.querySelector('svg').clientWidth"));
  }
}
