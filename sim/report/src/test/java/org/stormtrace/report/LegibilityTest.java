package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.testkit.VersionOne;

/** What holds of every page: its colours, its labels' places, and that it shows no stray value. */
class LegibilityTest extends PageTests {
  /** Of each legend's key and each bar, its name up to a comma, and its colour. */
  private static final String NAMED_COLOURS =
      """
      [...document.querySelectorAll('main text')].flatMap(text => {
        const colour = text.matches('.label')
          ? text.nextSibling.getAttribute('fill')
          : text.previousSibling?.matches('path[transform]') && text.previousSibling.getAttribute('stroke');
        return colour ? [text.textContent.split(',')[0] + '=' + colour] : [];
      }).join(';')
      """
          .strip();

  /** The texts that reach beyond their drawing. */
  private static final String CUT_OFF =
      """
      [...document.querySelectorAll('main text:not([clip-path] text)')].filter(text => {
        const [own, all] = [text, text.closest('svg')].map(each => each.getBoundingClientRect());
        return own.left < all.left - 2 || own.right > all.right + 2 || own.bottom > all.bottom + 2;
      }).map(text => text.textContent)
      """
          .strip();

  @Test
  void aSchemeHasOneColourInEveryFigureWhicheverOthersRan() throws Exception {
    Plugins plugins = Runs.twice("again", "twice");
    Path runs = Runs.simulate(folder.resolve("runs"));
    Map<String, Set<String>> colours = new HashMap<>();
    for (Path results :
        List.of(
            stage.study(),
            stage.campaign(),
            stage.sweep(),
            stage.latency(),
            Runs.study(runs, folder.resolve("few"), plugins, "study.schemes=ndn-push,twice"),
            Runs.campaign(folder.resolve("more"), plugins, "study.schemes=relay,again,twice"))) {
      browser.open(results);
      for (String named : browser.evaluate(NAMED_COLOURS).split(";", -1)) {
        String[] parts = named.split("=", -1);
        colours.computeIfAbsent(parts[0], unused -> new HashSet<>()).add(parts[1]);
      }
    }
    List<String> schemes = new ArrayList<>(BuiltInSchemes.NAMES);
    schemes.addAll(List.of("again", "twice"));
    colours.keySet().retainAll(schemes);
    assertThat(colours)
        .hasSameSizeAs(schemes)
        .allSatisfy((scheme, own) -> assertThat(own).as(scheme).hasSize(1));
    assertThat(colours.values()).doesNotHaveDuplicates();
  }

  @Test
  void aValueStandsOnTheSideOfItsSign() throws Exception {
    for (Browser.Screen screen : List.of(Browser.Screen.LAPTOP, Browser.Screen.PHONE)) {
      browser.resize(screen);
      browser.open(stage.study());
      String zero = "each.closest('svg').querySelector('.zero').getBBox().x";
      List<String> sides =
          browser.ofEach("#savings .value", "getBBox().x + each.getBBox().width < " + zero);
      assertThat(sides)
          .contains("true", "false")
          .isEqualTo(browser.ofEach("#savings .value", "textContent.startsWith('−')"));
    }
  }

  @Test
  void nothingIsCutOffOnAPhone() throws Exception {
    browser.resize(Browser.Screen.PHONE);
    for (Path results : stage.ofEachKind()) {
      browser.open(results);
      assertThat(browser.evaluate(CUT_OFF)).isEmpty();
      assertThat(browser.number("document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(Browser.Screen.PHONE.width());
    }
  }

  @Test
  void aFigureWithoutAValueIsADash() throws Exception {
    for (Path results : stage.withNothingDown()) {
      browser.open(results);
      assertNoStrayValue();
      if (!browser.texts("#savings").isEmpty()) {
        assertThat(browser.texts("#savings .value")).contains("–");
      }
    }
    for (int figure = browser.texts("#distribution [name=figure] option").size() - 1;
        figure >= 0;
        figure--) {
      browser.choose("figure", figure);
      assertNoStrayValue();
    }
    assertThat(browser.texts("#sweep .value, #differences .value")).containsOnly("–");
    assertThat(browser.texts("#distribution text")).contains("No match has a value.");
  }

  @Test
  void resultsOfEarlierReleasesHaveWholePages() throws Exception {
    Map<String, List<String>> figures =
        Map.of(
            "bundle",
                List.of(
                    "replay",
                    "server-egress",
                    "player-packets",
                    "player-payload",
                    "server-ingress"),
            "study", List.of("savings", "egress", "network", "busiest-links"),
            "campaign", List.of("sweep", "differences", "distribution"));
    for (var kind : figures.entrySet()) {
      for (Path results :
          List.of(
              VersionOne.copy(kind.getKey(), folder),
              VersionOne.copyMeasured(kind.getKey(), folder.resolve("measured")))) {
        browser.open(results);
        assertThat(browser.attributes("figure:has(svg)", "id")).containsAll(kind.getValue());
        assertThat(browser.ofEach("#warnings", "hidden")).containsExactly("true");
        assertNoStrayValue();
      }
    }
  }

  @Test
  void aValueStandsAtTheEndOfItsBarAndAboveItsWhisker() throws Exception {
    browser.open(stage.study());
    String gaps =
        """
        [...document.querySelectorAll('#savings .whisker')].map(whisker => {
          const [bar, value] = [whisker.previousSibling, whisker.nextSibling].map(each => each.getBBox());
          const gap = Math.max(value.x - bar.x - bar.width, bar.x - value.x - value.width);
          return gap > 0 && gap < 6 && whisker.getBBox().y >= bar.y + bar.height;
        })
        """;
    assertThat(browser.evaluate(gaps.strip()).split(",", -1)).containsOnly("true");
  }
}
