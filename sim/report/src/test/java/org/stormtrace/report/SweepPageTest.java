package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.testkit.DuckDb;

class SweepPageTest extends PageTests {
  /** Student's t at 97.5% with two degrees of freedom. */
  private static final double T_OF_THREE = 4.302653;

  private static double meanPercent(Path sweep, String column, int point) throws Exception {
    return Double.parseDouble(
        column(sweep.resolve("summary.csv"), "100 * avg(" + column + ")", "point = " + point)
            .get(0));
  }

  @Test
  void savingsNameTheirPointAndOfferTheOthers() throws Exception {
    browser.open(stage.sweep());
    assertThat(browser.texts("#savings h2")).containsExactly("Savings by scheme at point 0");
    browser.reach("#savings option:nth-child(2)").click();
    assertThat(browser.texts("figure h2"))
        .contains("Savings by scheme at point 1", "Distribution across matches at point 1");
    assertThat(browser.ofEach("select[name=point]", "selectedIndex")).containsExactly("1", "1");
    assertThat(barValues("savings").get(0))
        .isCloseTo(meanPercent(stage.sweep(), "multicast_egress_saving", 1), within(0.051));
  }

  @Test
  void theSweepHasItsValuesAndGridlines() throws Exception {
    browser.open(stage.sweep());
    List<Double> values = barValues("sweep");
    assertThat(browser.texts("#sweep .label"))
        .containsExactly("multicast", "ndn", "multicast", "ndn");
    for (int bar = 0; bar < 4; bar++) {
      String column = (bar % 2 == 0 ? "multicast" : "ndn") + "_egress_saving";
      assertThat(values.get(bar))
          .isCloseTo(meanPercent(stage.sweep(), column, bar / 2), within(0.051));
    }
    int ticks = browser.texts("#sweep .tick").size();
    assertThat(browser.attributes("#sweep .grid", "d"))
        .hasSize(2)
        .allSatisfy(
            lines -> assertThat(lines.chars().filter(letter -> letter == 'V')).hasSize(ticks));
  }

  @Test
  void differencesArePairedByMatch() throws Exception {
    String summary = DuckDb.quote(stage.sweep().resolve("summary.csv"));
    String pairs =
        " FROM (SELECT 100 * (b.ndn_egress_saving - a.ndn_egress_saving) AS change FROM "
            + summary
            + " a JOIN "
            + summary
            + " b USING (match) WHERE a.point = 0 AND b.point = 1)";
    double mean = DuckDb.number("SELECT avg(change)" + pairs);
    double half = T_OF_THREE * DuckDb.number("SELECT stddev(change) / sqrt(3)" + pairs);
    browser.open(stage.sweep());
    assertThat(barValues("differences").get(1)).isCloseTo(mean, within(0.051));
    assertThat(
            Double.parseDouble(
                column(browser.save("differences", "CSV"), "high", "series = 'ndn'").get(0)))
        .isCloseTo(mean + half, within(0.001));
  }

  @Test
  void captionsClaimEqualSeedsOnlyIfTheyAre() throws Exception {
    String captions = "#sweep figcaption, #differences figcaption";
    browser.open(
        Runs.campaign(folder.resolve("seeds"), Plugins.NONE, "matches=2", "sweep.seed=[1,2]"));
    assertThat(browser.texts(captions))
        .noneMatch(text -> text.matches(".*same (number and )?seed.*"));
    assertThat(String.join(" ", browser.texts(captions)))
        .contains("The seed is swept.", "unrelated");
    browser.open(stage.sweep());
    assertThat(browser.texts(captions))
        .hasSize(2)
        .allMatch(text -> text.matches(".*same (number and )?seed.*"));
  }

  @Test
  void aPointShowsOnlyTheSchemesThatRanThere() throws Exception {
    browser.open(
        Runs.campaign(
            folder.resolve("some"),
            Plugins.NONE,
            "sweep=[{study.schemes: [unicast]}, {study.schemes: [ndn]}]"));
    assertThat(browser.texts("#sweep .label")).containsExactly("ndn");
    assertThat(browser.texts("#savings figcaption").get(0)).contains("Only unicast ran.");
    assertThat(browser.texts("#differences .value")).containsExactly("–");
  }
}
