package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;

/** Setting the time by finger, field, button and key. */
class MovingAboutTest extends PageTests {
  private static final int SWIPE_STEPS = 8;

  /** Puts a finger on the middle of an element, moves it by so many pixels, and lifts it. */
  private void swipe(String selector, int rightPx, int downPx) {
    WebElement element = browser.reach(selector);
    PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
    Sequence moves =
        new Sequence(finger, 0)
            .addAction(
                finger.createPointerMove(
                    Duration.ZERO, PointerInput.Origin.fromElement(element), 0, 0))
            .addAction(finger.createPointerDown(0));
    for (int step = 0; step < SWIPE_STEPS && (rightPx != 0 || downPx != 0); step++) {
      moves.addAction(
          finger.createPointerMove(
              Duration.ZERO,
              PointerInput.Origin.pointer(),
              rightPx / SWIPE_STEPS,
              downPx / SWIPE_STEPS));
    }
    browser.driver.perform(List.of(moves.addAction(finger.createPointerUp(0))));
  }

  private int sliderSecond() {
    return Integer.parseInt(browser.ofEach("#scrubber", "value").get(0));
  }

  @Test
  void aFingerThatScrollsLeavesTheTimeButATapOrASidewaysDragSetsIt() throws Exception {
    browser.resize(Browser.Screen.PHONE);
    browser.open(stage.squads());
    swipe("#server-egress .plot", 16, -120);
    assertThat(sliderSecond()).isZero();

    // Anew, since a tap on a page that still glides only stops it.
    browser.open(stage.squads());
    double endS = Double.parseDouble(browser.attributes("#scrubber", "max").get(0));
    swipe("#server-egress .plot", 0, 0);
    Browser.await(() -> sliderSecond() > 0);
    assertThat(sliderSecond() / endS).isCloseTo(0.5, within(0.1));
    swipe("#server-egress .plot", 64, 0);
    assertThat(sliderSecond() / endS).isCloseTo(0.8, within(0.1));
  }

  @Test
  void onAPhoneTheFieldAndTheButtonsSetTheTime() throws Exception {
    browser.resize(Browser.Screen.PHONE);
    browser.open(stage.squads());
    assertThat(browser.find("#scrubber").getSize().width).isGreaterThan(170);
    browser.find("#play").click();
    Browser.await(() -> sliderSecond() > 0);
    browser.typeTime("5:35");
    assertThat(sliderSecond()).isEqualTo(335);
    int second = 335;
    for (int stepS : List.of(30, 1, 1, -30, -30, -1)) {
      browser.find("#controls button[value='" + stepS + "']").click();
      second += stepS;
      assertThat(browser.second()).isEqualTo(second);
    }
    browser.typeTime(Keys.DELETE.toString());
    assertThat(browser.second()).isEqualTo(second);
    browser.typeTime("5:75");
    assertThat(browser.second()).isEqualTo(second);
    assertThat(browser.ofEach("#time", "validationMessage").get(0))
        .startsWith("\"5:75\" is not a time.");
    // In the field, these keys move the caret.
    browser.typeTime("2" + Keys.ARROW_LEFT + "1" + Keys.END + "0");
    assertThat(sliderSecond()).isEqualTo(120);
    browser.press(Keys.ARROW_UP);
    assertThat(sliderSecond()).isEqualTo(121);
    browser.typeTime("999999");
    assertThat(browser.attributes("#scrubber", "max"))
        .containsExactly(Integer.toString(browser.second()));
  }

  @Test
  void keysMoveTheStudysCursor() throws Exception {
    Path study = stage.study();
    List<String> megabits =
        column(
            study.resolve("load.csv"), "egress_bytes * 8e-6", "match = 0 AND scheme = 'unicast'");
    browser.open(study);
    List<String> atStart = browser.attributes("#egress .cursor", "transform");
    browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    assertThat(browser.attributes("#egress .cursor", "transform")).isNotEqualTo(atStart);
    assertThat(shown("egress", 0)).isCloseTo(Double.parseDouble(megabits.get(2)), within(0.00051));
    browser.press(Keys.END);
    assertThat(browser.second()).isEqualTo(megabits.size() - 1);
    assertThat(shown("egress", 0))
        .isCloseTo(Double.parseDouble(megabits.get(megabits.size() - 1)), within(0.00051));
  }

  @Test
  void focusNeverHidesUnderThePlayBar() throws Exception {
    for (Browser.Screen screen : List.of(Browser.Screen.LAPTOP, Browser.Screen.PHONE)) {
      browser.resize(screen);
      browser.open(stage.squads());
      for (String figure : List.of("player-packets", "server-ingress")) {
        // The button before this one is then within the window, but under the bar.
        browser.driver.executeScript(
            "arguments[0].focus(); scrollBy(0, arguments[0].getBoundingClientRect().top - 5)",
            browser.find("#" + figure + " button[name=PNG]"));
        new Actions(browser.driver)
            .keyDown(Keys.SHIFT)
            .sendKeys(Keys.TAB)
            .keyUp(Keys.SHIFT)
            .perform();
        assertThat(browser.ofEach(":focus", "name")).containsExactly("SVG");
        assertThat(browser.number("document.activeElement.getBoundingClientRect().top"))
            .isGreaterThanOrEqualTo(browser.number("controls.getBoundingClientRect().bottom"));
      }
    }
  }
}
