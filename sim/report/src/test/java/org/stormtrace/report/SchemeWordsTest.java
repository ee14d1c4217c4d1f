package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** Pages explain their schemes, and give area-pubsub's results with its caveat. */
class SchemeWordsTest extends PageTests {
  private static final String CAVEAT = "players get updates that the server has not checked";

  private void assertCaveatIn(String... cards) {
    for (String card : cards) {
      assertThat(browser.find("#" + card + " .caveat").getText()).contains("area-pubsub", CAVEAT);
    }
  }

  @Test
  void eachSchemeHasItsHelpAndAPlugInIsCalledOne() throws Exception {
    browser.open(stage.study());
    assertThat(browser.texts("#schemes dt")).isEqualTo(BuiltInSchemes.NAMES);
    assertThat(browser.texts("#schemes dd"))
        .isEqualTo(BuiltInSchemes.ALL.stream().map(DeliveryScheme::help).toList());

    // Every JavaScript object has a 'constructor'.
    browser.open(
        Runs.campaign(
            folder.resolve("own"), Runs.twice("constructor"), "study.schemes=constructor"));
    assertThat(browser.texts("#schemes dt")).containsExactly("unicast", "constructor");
    assertThat(browser.texts("#schemes dd").get(1)).startsWith("A plug-in");
    assertThat(browser.texts(".caveat")).isEmpty();
  }

  @Test
  void aStudyHasTheCaveatInEachFigureOfTheSchemeAndInItsFile() throws Exception {
    Path runs = Runs.simulate(folder.resolve("runs"));
    Runs.simulate(runs, "first_match=1", "traffic.tick_hz=60");
    browser.open(
        Runs.study(
            runs,
            folder.resolve("study"),
            Plugins.NONE,
            "study.schemes=area-pubsub",
            "study.latency=true"));
    assertCaveatIn("schemes", "scenarios", "savings", "egress", "delay", "delay-by-scheme");
    assertThat(browser.texts("#network .caveat")).isEmpty();
    browser.choose("scheme", 1);
    assertCaveatIn("network", "busiest-links");
    assertThat(browser.save("savings", "SVG")).content().contains("server's authority");
  }

  @Test
  void aCampaignAndAFleetHaveTheCaveat() throws Exception {
    browser.open(
        Runs.campaign(
            folder.resolve("campaign"),
            Plugins.NONE,
            "study.schemes=area-pubsub",
            "study.latency=true",
            "sweep.players=[3,4]",
            "break_even=[{key: study.join_delay_s, from: 0, to: 1, figure:"
                + " area_pubsub_link_saving, points: [0]}]"));
    assertCaveatIn("savings", "sweep", "differences", "distribution", "break-even", "delays");

    browser.open(
        Runs.fleet(
            folder.resolve("fleet"),
            Plugins.NONE,
            "fleet.scheme=area-pubsub",
            "fleet.concurrent=5",
            "fleet.duration_s=20",
            "fleet.link_bps=1Gbps"));
    assertThat(browser.texts("#schemes dt")).isEqualTo(List.of("area-pubsub"));
    assertCaveatIn("schemes", "fleet-egress", "link", "egress-delay", "ingress-delay");
  }
}
