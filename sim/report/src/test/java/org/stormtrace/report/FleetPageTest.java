package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.text.Rates;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;

class FleetPageTest extends PageTests {
  private static JsonNode results(Path fleet) throws Exception {
    return VersionOne.json(fleet.resolve("fleet.json")).get("results");
  }

  private static double ofLoad(Path fleet, String value, String... conditions) throws Exception {
    return number(column(fleet.resolve("load.csv"), value, conditions).get(0));
  }

  @Test
  void theChartsHaveEverySecondOfAShortFleet() throws Exception {
    Path load = stage.fleet().resolve("load.csv");
    browser.open(stage.fleet(), "#time=100");
    for (String way : List.of("egress", "ingress")) {
      assertThat(
              column(
                  browser.save("fleet-" + way, "CSV"),
                  "time_s, round(\"" + way + ": Mbit/s\" * 125000)::INT"))
          .isEqualTo(column(load, "time_s, " + way + "_bytes"));
    }
    browser.press(Keys.ARROW_RIGHT);
    assertThat(shown("fleet-egress", 0))
        .isCloseTo(ofLoad(stage.fleet(), "egress_bytes / 125000", "time_s = 101"), within(0.00051));
    for (String count : List.of("matches", "clients")) {
      assertThat(shown("fleet-" + count, 0))
          .isEqualTo(ofLoad(stage.fleet(), count, "time_s = 101"));
    }
    assertThat(number(row("load", "mean").get(0)))
        .isCloseTo(ofLoad(stage.fleet(), "avg(egress_bytes) / 125000"), within(0.00051));
    assertThat(number(row("load", "95%").get(1)))
        .isCloseTo(
            ofLoad(stage.fleet(), "quantile_disc(ingress_bytes, 0.95) / 125000"), within(0.00051));
    assertThat(number(row("load", "peak").get(3))).isEqualTo(ofLoad(stage.fleet(), "max(clients)"));
    assertThat(browser.texts("#commands").get(0))
        .startsWith("stormtrace fleet --config fleet.json --out again\n");
  }

  @Test
  void theLinkHasItsRatesItsOverloadedSecondsAndItsDelays() throws Exception {
    JsonNode results = results(stage.fleet());
    browser.open(stage.fleet());
    double neededBps = results.at("/needed/egress_bps").asDouble();
    assertThat(browser.texts("#fleet-egress text"))
        .contains("link: 3.5 Mbit/s", "needed: " + Rates.text(neededBps), "overloaded");
    double zero =
        number(
            browser.ofEach("#fleet-egress .cursor", "getBBox().y + each.getBBox().height").get(0));
    List<Double> heights =
        browser.ofEach("#fleet-egress .level", "getBBox().y").stream()
            .map(y -> zero - number(y))
            .toList();
    assertThat(heights.get(1) / heights.get(0)).isCloseTo(neededBps / 3.5e6, within(0.001));

    Path link = stage.fleet().resolve("link.csv");
    assertThat(
            column(
                browser.save("fleet-egress", "CSV"),
                "round(\"with framing: Mbit/s\" * 125000)::INT"))
        .isEqualTo(column(link, "egress_wire_bytes"));
    double overloadedS = number(column(link, "count(*)", "8 * egress_wire_bytes > 3.5e6").get(0));
    assertThat(overloadedS).isBetween(1.0, 299.0);
    assertThat(number(row("link", "overloaded (s)").get(0))).isEqualTo(overloadedS);
    double secondPx =
        number(browser.ofEach("#fleet-egress .level", "getBBox().width").get(0)) / 300;
    assertThat(
            browser.ofEach("#fleet-egress .overloaded", "getBBox().width").stream()
                .mapToLong(px -> Math.round(number(px) / secondPx))
                .sum())
        .isEqualTo((long) overloadedS);
    assertThat(browser.texts("#overloaded"))
        .singleElement()
        .asString()
        .contains("does not fit 3.5 Mbit/s", "With Ethernet framing");
    assertThat(row("ranges", "needed rate").get(0))
        .startsWith(
            Rates.text(results.at("/ranges/seeds/egress/needed_bps/low").asDouble()) + " to ");

    JsonNode delay = results.at("/link/egress/delay");
    assertThat(number(row("link", "99% (ms)").get(0))).isEqualTo(delay.get("p99_ms").asDouble());
    assertThat(number(row("link", "lost (%)").get(0)))
        .isCloseTo(
            100 * delay.get("lost").asDouble() / delay.get("packets").asDouble(), within(0.00051));
    for (String way : List.of("egress", "ingress")) {
      assertThat(column(browser.save(way + "-delay", "CSV"), "delay_ms"))
          .map(Double::valueOf)
          .isEqualTo(
              results
                  .at("/link/" + way + "/delay/quantiles_ms")
                  .valueStream()
                  .map(JsonNode::asDouble)
                  .toList());
    }
  }

  @Test
  void aLongFleetIsShownInStepsThatKeepItsPeaks() throws Exception {
    // Its last step is shorter than the others.
    Path fleet =
        Runs.fleet(
            folder.resolve("long"), Plugins.NONE, "fleet.concurrent=20", "fleet.duration_s=150007");
    browser.resize(Browser.Screen.PHONE);
    browser.open(fleet);
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(360);
    assertThat(browser.attributes("figure", "id"))
        .containsExactly("fleet-egress", "fleet-ingress", "fleet-matches", "fleet-clients");
    assertThat(browser.texts("#link p").get(0)).contains("no link");
    assertThat(browser.texts("#fleet-egress text")).contains("Time (h)");
    assertThat(browser.texts("#fleet-egress figcaption").get(0)).contains("Each step of 5 min");
    assertThat(browser.texts("#fleet-egress .readout span").get(0))
        .startsWith("busiest second of this 5 min step");
    browser.press(Keys.ARROW_RIGHT);
    assertThat(browser.second()).isEqualTo(300);
    browser.press(Keys.END);
    assertThat(browser.texts("#time-in-words")).containsExactly("1 d 17 h 40 min 6 s");
    assertThat(shown("fleet-egress", 2))
        .isCloseTo(
            ofLoad(fleet, "avg(egress_bytes) / 125000", "time_s >= 150000"), within(0.00051));

    browser.resize(Browser.Screen.LAPTOP);
    assertThat(
            column(
                browser.save("fleet-egress", "CSV"),
                "time_s, round(\"least: Mbit/s\" * 125000)::INT, round(\"peak: Mbit/s\" *"
                    + " 125000)::INT"))
        .hasSize(501)
        .isEqualTo(
            column(
                fleet.resolve("load.csv"),
                "time_s // 300 * 300, min(egress_bytes), max(egress_bytes)",
                "true GROUP BY 1 ORDER BY 1"));
  }

  @Test
  void aCurvesClockTellsEveryTime() throws Exception {
    Path curve =
        Files.writeString(
            folder.resolve("curve.csv"),
            "time,players\n2025-05-01T23:55-04:00,60\n2025-05-02T00:05-04:00,200\n");
    Path fleet =
        Runs.fleet(
            folder.resolve("dated"),
            Runs.twice("twice"),
            "fleet.scheme=twice",
            "fleet.arrivals=" + curve,
            "fleet.link_bps=10kbps");
    browser.open(fleet, "#time=301");
    assertThat(browser.texts("#time-in-words")).containsExactly("2025-05-02 00:00:01");
    assertThat(browser.texts("#fleet-clients text"))
        .contains(
            "23:58", "May 2", "00:02", "Time by the curve's clock (UTC-04:00), from 2025-05-01");
    assertThat(browser.texts("#overload ul.egress li").get(0))
        .startsWith("From 2025-05-01 23:55:00 to 2025-05-02 00:05:00");
    int peakS = results(fleet).at("/load/clients/peak_time_s").asInt() - 300;
    String peak = "00:%02d:%02d".formatted(peakS / 60, peakS % 60);
    assertThat(row("load", "at").get(3)).isEqualTo(peak);
    assertThat(browser.texts("#fleet-clients figcaption").get(0)).contains("2025-05-02 " + peak);
    assertThat(column(browser.save("fleet-clients", "CSV"), "clock::VARCHAR", "time_s = 60"))
        .containsExactly("2025-05-01 23:56:00");
    browser.typeTime("0:02");
    assertThat(browser.second()).isEqualTo(420);
    assertNoStrayValue();
  }

  @Test
  void aSchemeOfBytesOnlyHasALoadAndAPlugInButNoDelay() throws Exception {
    Path fleet =
        Runs.fleet(
            folder.resolve("own"),
            Runs.twice("twice"),
            "fleet.scheme=twice",
            "fleet.concurrent=20",
            "fleet.duration_s=1",
            "fleet.link_bps=1Tbps",
            "fleet.p99_bound_ms=1");
    String name = "</script><b>";
    Results.editJson(
        fleet.resolve("fleet.json"),
        json -> json.withObject("/scenario/fleet").put("scheme", name));
    browser.open(fleet);
    assertThat(browser.texts("#link p"))
        .hasSize(2)
        .anyMatch(text -> text.startsWith("Whether the fleet fits 1 Tbit/s is not known"))
        .endsWith("The scheme '" + name + "' gives only bytes, and so has no delay or loss.");
    assertThat(browser.texts("b:not(.readout b), #egress-delay, .level, #overloaded")).isEmpty();
    assertThat(browser.texts("#fleet-egress text")).contains("link: 1 Tbit/s (above the chart)");
    assertThat(browser.texts("#warnings li")).anyMatch(text -> text.contains("gives only bytes"));
    assertThat(browser.texts("#commands").get(0))
        .containsPattern("fleet.json --plugin plugin-\\w+.jar --out again");
    assertThat(shown("fleet-egress", 0))
        .isCloseTo(ofLoad(fleet, "egress_bytes / 125000"), within(0.00051));
    assertNoStrayValue();
  }

  @Test
  void aSampleAndABoundThatNoRateKeepsAreNamed() throws Exception {
    Path fleet =
        Runs.fleet(
            folder.resolve("sample"),
            Plugins.NONE,
            "fleet.concurrent=20",
            "fleet.duration_s=1h",
            "fleet.link_bps=20Mbps",
            "fleet.max_packets=1000000");
    Results.editJson(
        fleet.resolve("fleet.json"),
        json ->
            json.withObject("/results")
                .putObject("needed")
                .put("bound_ms", 0.001)
                .putNull("rate_bps")
                .putNull("egress_bps")
                .put("ingress_bps", 1e7));
    browser.open(fleet);
    assertThat(String.join(" ", browser.texts("#link p")))
        .contains("no rate up to", "followed a sample");
    assertThat(browser.texts("#egress-delay figcaption").get(0)).contains("In the sample");
    assertThat(browser.texts("#fleet-egress text")).noneMatch(text -> text.startsWith("needed"));
    assertThat(browser.texts("#fleet-ingress text")).contains("needed: 10 Mbit/s");
    assertNoStrayValue();
  }

  @Test
  void aFleetInWhichNoMatchRunsSaysSo() throws Exception {
    Path curve =
        Files.writeString(folder.resolve("curve.csv"), "time,matches_per_min\n0,0\n60,0.000001\n");
    Path fleet =
        Runs.fleet(
            folder.resolve("empty"),
            Plugins.NONE,
            "fleet.arrivals=" + curve,
            "fleet.link_bps=1Mbps");
    for (String view : List.of("", "#range=close&scale=linear")) {
      browser.open(fleet, view);
      assertThat(browser.texts("#fleet-egress figcaption").get(0)).contains("No match runs.");
      assertThat(browser.texts("#egress-delay text")).contains("There are no packets.");
      assertThat(row("link", "lost (%)")).containsExactly("–", "–");
      assertNoStrayValue();
    }
  }

  @Test
  void theTopOfThePageSaysWhenTheLinkIsOverloadedAndWhatIsLost() throws Exception {
    Path link = stage.fleet().resolve("link.csv");
    String isOver = "8 * egress_wire_bytes > 3.5e6";
    int overloadedS = Integer.parseInt(column(link, "count(*)", isOver).get(0));
    browser.open(stage.fleet());
    assertThat(browser.texts("#overload h2"))
        .containsExactly("The link of 3.5 Mbit/s is overloaded");
    assertThat(browser.find("#overload").getLocation().y)
        .isLessThan(browser.find("#controls").getLocation().y);
    String duration = "%d min %d s".formatted(overloadedS / 60, overloadedS % 60);
    assertThat(browser.texts("#overload p.egress").get(0))
        .contains(
            "overloaded for " + duration.replaceAll("^0 min | 0 s$", "") + " of the fleet's 5 min",
            row("link", "lost (%)").get(0) + "% are lost");
    List<String> stretches = browser.texts("#overload ul.egress li");
    String clock = "strftime(make_timestamp(1000000 * (%s)::BIGINT), '%%H:%%M:%%S')";
    assertThat(stretches.get(0))
        .startsWith("From " + column(link, clock.formatted("min(time_s)"), isOver).get(0));
    assertThat(stretches.get(stretches.size() - 1))
        .contains(" to " + column(link, clock.formatted("max(time_s) + 1"), isOver).get(0));
  }

  @Test
  void theTopOfThePageSaysThatALinkIsNotOverloaded() throws Exception {
    browser.open(
        Runs.fleet(
            folder.resolve("fits"),
            Plugins.NONE,
            "fleet.concurrent=5",
            "fleet.duration_s=20",
            "fleet.link_bps=1Gbps"));
    assertThat(browser.texts("#overload h2"))
        .containsExactly("The link of 1 Gbit/s is not overloaded");
    assertThat(browser.texts("#overload :is(.egress, .ingress)"))
        .hasSize(2)
        .allMatch(text -> text.endsWith("is not overloaded. Of all its packets, none is lost."));
  }

  @Test
  void aLongOverloadUnderASchemeOfBytesOnlyHasDaysAndNoLoss() throws Exception {
    Path fleet =
        Runs.fleet(
            folder.resolve("own"),
            Runs.twice("twice"),
            "fleet.scheme=twice",
            "fleet.concurrent=40",
            "fleet.duration_s=25h",
            "fleet.link_bps=10kbps");
    browser.open(fleet);
    assertThat(browser.texts("#overload p.egress").get(0))
        .contains("for at least 1 d 1 h", "Loss is not known");
    assertThat(browser.texts("#overload ul.egress li"))
        .singleElement()
        .asString()
        .startsWith("From day 1 00:00:00 to day 2 01:00:00 (1 d 1 h): throughout");
  }
}
