package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.stormtrace.testkit.Results;
import org.stormtrace.testkit.VersionOne;
import org.w3c.dom.NodeList;

class SavedFiguresTest extends PageTests {
  /** The renderers differ by up to 17 there, and a missing word makes about 40. */
  private static final double MAX_AT_TEXT = 30;

  /** The renderers differ by up to 2 there, and missing trails make about 30. */
  private static final double MAX_ELSEWHERE = 4;

  /** All text of a figure's SVG file, once the file is seen to have this name. */
  private String savedText(String figure, String name) throws Exception {
    Path svg = browser.save(figure, "SVG");
    assertThat(svg).hasFileName(name + ".svg");
    NodeList texts =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(svg.toFile())
            .getElementsByTagName("text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(index -> texts.item(index).getTextContent())
        .collect(Collectors.joining(" "));
  }

  @Test
  void inkscapeDrawsEverySvgAsItsPng() throws Exception {
    Inkscape inkscape = new Inkscape();
    Map<Path, Path> pngBySvg = new LinkedHashMap<>();
    for (Path results : stage.ofEachKind()) {
      browser.open(results);
      for (String figure : browser.attributes("figure", "id")) {
        pngBySvg.put(browser.save(figure, "SVG"), browser.save(figure, "PNG"));
      }
    }
    // The landing has the longest trails, and a later fight has the storm about it.
    String fight =
        column(
                stage.squads().resolve("fights.csv"),
                "printf('#time=%d&player=%d', from_s, player)",
                "from_s > 400")
            .get(0);
    for (String view : List.of("#time=40", fight + "&view=storm", fight + "&view=fight")) {
      browser.open(stage.squads(), view);
      pngBySvg.put(browser.save("replay", "SVG"), browser.save("replay", "PNG"));
    }
    assertThat(browser.texts("[data-fight]")).isNotEmpty();
    inkscape.render(new ArrayList<>(pngBySvg.keySet()), 1920, folder);

    SoftAssertions softly = new SoftAssertions();
    for (var saved : pngBySvg.entrySet()) {
      Inkscape.Difference difference =
          Inkscape.difference(saved.getValue(), Inkscape.renderingOf(saved.getKey()));
      String name = saved.getKey().getFileName().toString();
      softly.assertThat(difference.atText()).as(name).isLessThan(MAX_AT_TEXT);
      softly.assertThat(difference.elsewhere()).as(name).isLessThan(MAX_ELSEWHERE);
    }
    softly.assertAll();
    assertThat(pngBySvg).hasSize(7 + 4 + 2 + 5 + 7 + 9 + 6 + 3);
  }

  @Test
  void aMatchsFiguresNameTheirQuantityMatchAndPlayer() throws Exception {
    browser.open(stage.squads(), "#time=300&player=9&view=storm");
    String match = "_match-2_seed-5";
    for (String way : List.of("egress", "ingress")) {
      assertThat(
              savedText("server-" + way, "server-" + way + "_with-headers_no-background" + match))
          .contains(
              "Server " + way + " (Mbit/s)",
              "match 2 of seed 5",
              "Headers count",
              "background traffic does not",
              "Model: measured.");
      assertThat(savedText("background-" + way, "background-" + way + "_with-headers" + match))
          .contains(
              "Background " + way + " (kbit/s)", "Headers count", "match's own traffic does not");
    }
    assertThat(savedText("player-packets", "packet-rate_player-9" + match))
        .contains("Packets of player 9, match 2 of seed 5", "Packets a second");
    assertThat(savedText("player-payload", "mean-payload_no-headers_player-9" + match))
        .contains("Payload of player 9", "Mean payload (bytes)", "Headers do not count");
    assertThat(savedText("replay", "replay_storm-view_at-300s_player-9" + match))
        .contains("match 2 of seed 5, at 300 s")
        .doesNotContain("Click");
    for (String format : List.of("PNG", "CSV")) {
      assertThat(browser.save("player-packets", format).getFileName().toString())
          .startsWith("packet-rate_player-9" + match + ".");
    }
  }

  @Test
  void aStudysFiguresNameTheirMatchSchemeAndConditions() throws Exception {
    browser.open(stage.study());
    browser.choose("match", 1);
    browser.choose("scheme", 5);
    assertThat(savedText("egress", "egress-by-scheme_with-headers_with-background_match-1_seed-7"))
        .contains("Server egress (Mbit/s)", "match 1 of seed 7", "so does any background traffic");
    assertThat(savedText("savings", "savings_with-headers_with-background_study"))
        .contains(
            "study of 3 matches",
            "Players: 6.",
            "Spectators: all stay to the end.",
            "Background: quake3.");
    // The background is on the server's link alone, which only the second of these has.
    assertThat(savedText("network", "link-load_with-headers_no-background_ndn-push_study"))
        .contains("under ndn-push", "background traffic does not");
    assertThat(
            savedText("busiest-links", "busiest-links_with-headers_with-background_ndn-push_study"))
        .contains("under ndn-push", "so does any background traffic");
  }

  @Test
  void aCampaignsFiguresNameTheirPointAndWhatCountsThere() throws Exception {
    browser.open(stage.sweep());
    assertThat(savedText("savings", "savings_with-headers_no-background_point-0"))
        .contains("at point 0", "there is no background traffic", "Background: none.");
    browser.choose("point", 1);
    assertThat(savedText("savings", "savings_with-headers_with-background_point-1"))
        .contains("at point 1", "Point 1 has background=quake3", "Background: quake3.");
    assertThat(savedText("sweep", "sweep_egress-saving_with-headers_with-background"))
        .contains("Saving in server egress (%)", "3 matches at each point", "Team size: 1.")
        .doesNotContain("Background:");
    assertThat(
            savedText(
                "break-even",
                "break-even_ndn-link-saving_study-audience-viewers_with-headers_with-background_point-1"))
        .contains("ndn, saving over all links, point 1", "Point 1: background=quake3");

    browser.open(stage.sweep(), "#figure=match_egress_saving&point=1");
    assertThat(
            savedText(
                "distribution",
                "distribution_match-egress-saving_with-headers_no-background_point-1"))
        .contains("at point 1", "background traffic does not");
    browser.open(stage.campaign(), "#figure=duration_s");
    assertThat(savedText("distribution", "distribution_duration-s_campaign"))
        .contains("campaign of 3 matches", "Length of a match (s)")
        .doesNotContain("Headers");
  }

  @Test
  void figuresOfDelayAndOfAFleetNameWhatTheyShowAndTheirLinks() throws Exception {
    browser.open(stage.latency(), "#measure=update&statistic=p99_ms");
    String study = "_with-headers_no-background_study";
    assertThat(savedText("delay", "delay_update_tail" + study))
        .contains(
            "Distribution of update delay, study of 2 matches",
            "Update delay (ms)",
            "packets that arrived",
            "'twice' gives only bytes",
            "Links: server 250 kbit/s");
    assertThat(savedText("delay-by-scheme", "delay-by-scheme_update-p99-ms" + study))
        .contains("99th percentile of update delay (ms)", "Links: server 250 kbit/s");

    browser.open(stage.fleet(), "#scale=linear");
    String fleet = "_with-headers_no-background_multicast_fleet";
    assertThat(savedText("fleet-egress", "egress" + fleet))
        .contains("Fleet egress (Mbit/s)", "matches under multicast", "link: 3.5 Mbit/s", "Pool: 3")
        .doesNotContain("Click");
    assertThat(savedText("ingress-delay", "ingress-delay_linear" + fleet))
        .contains("Shared link: 3.5 Mbit/s each way.", "wait over 50 ms", "all of them followed");
    assertThat(savedText("fleet-clients", "clients_multicast_fleet")).contains("Clients at once");
  }

  @Test
  void aUsersTextStaysTextInAFigureAndLeavesItsFileNamePlain() throws Exception {
    String name = "../<b>A&\"1\".exe";
    Path study = VersionOne.copy("study", folder);
    Results.editJson(
        study.resolve("study.json"),
        json -> json.withObject("/results/schemes").set(name, json.at("/results/schemes/ndn")));
    browser.open(study);
    browser.choose("scheme", 6);
    assertThat(savedText("network", "link-load_with-headers_no-background_-b-a-1-exe_study"))
        .contains("under " + name);
  }
}
