package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.VersionOne;

class MatchPageTest extends PageTests {
  private static String table(String name) throws IOException {
    return DuckDb.quote(stage.match().resolve(name));
  }

  @Test
  void playsScrubsAndShowsTheTables() throws Exception {
    assertThat(Files.size(browser.open(stage.match()))).isLessThanOrEqualTo(3_000_000);
    browser.find("#play").click();
    Browser.await(() -> browser.second() >= 3);
    browser.find("#play").click();
    int paused = browser.second();
    browser.find("#scrubber").sendKeys(Keys.ARROW_RIGHT);
    assertThat(browser.second()).isEqualTo(paused + 1);

    // The middle of the scrubber.
    browser.find("#scrubber").click();
    int second = browser.second();
    assertThat((double) second)
        .isCloseTo(DuckDb.number("SELECT count(*) / 2 FROM " + table("load.csv")), within(5.0));
    String load = " FROM " + table("load.csv") + " WHERE time_s = " + second;
    String packets = " FROM " + table("packets.parquet") + " WHERE time_us // 1000000 = " + second;
    assertThat(shown("replay", 0))
        .isEqualTo(DuckDb.number("SELECT alive" + load))
        .isEqualTo(browser.texts("[data-player]").size());
    assertThat(shown("replay", 1)).isEqualTo(DuckDb.number("SELECT spectators" + load));
    assertThat(shown("server-egress", 0))
        .isCloseTo(
            DuckDb.number("SELECT (down_bytes + 42 * down_packets) * 8e-6" + load),
            within(0.00051));
    assertThat(shown("server-ingress", 0))
        .isCloseTo(
            DuckDb.number("SELECT (up_bytes + 42 * up_packets) * 8e-6" + load), within(0.00051));
    assertThat(shown("server-egress", 1))
        .isCloseTo(
            DuckDb.number(
                "SELECT sum(payload_bytes + 42) * 8e-6"
                    + packets
                    + " AND direction = 'down' AND player NOT IN (SELECT victim FROM "
                    + table("eliminations.csv")
                    + " WHERE time_s + 5 <= "
                    + second
                    + ")"),
            within(0.00051));
    assertThat(shown("background-egress", 0))
        .isCloseTo(
            DuckDb.number(
                "SELECT coalesce(sum(ip_bytes + 14), 0) * 8e-3 FROM "
                    + table("background.parquet")
                    + " WHERE direction = 'down' AND time_us // 1000000 = "
                    + second),
            within(0.051));

    // The player who stands most apart, so that no other marker is as near to the click.
    String places = "(SELECT * FROM " + table("movement.csv") + " WHERE time_s = " + second + ")";
    int player =
        (int)
            DuckDb.number(
                "SELECT a.player FROM "
                    + places
                    + " a, "
                    + places
                    + " b WHERE a.player <> b.player GROUP BY 1 ORDER BY min((a.x_m - b.x_m) ^ 2 +"
                    + " (a.y_m - b.y_m) ^ 2) DESC LIMIT 1");
    new Actions(browser.driver)
        .moveToElement(browser.find("[data-player='" + player + "']"))
        .click()
        .perform();
    assertThat(browser.find("#status").getText())
        .startsWith(
            DuckDb.rows(
                    "SELECT printf('Player %d: on foot at (%.1f, %.1f) m; %d spectator', player,"
                        + " x_m + 1e-6, y_m + 1e-6, (SELECT count(*) FROM "
                        + table("spectating.csv")
                        + " WHERE watched = "
                        + player
                        + " AND "
                        + second
                        + " BETWEEN from_s AND to_s - 1)) FROM "
                        + places
                        + " WHERE player = "
                        + player)
                .get(0));
    for (int way = 0; way < 2; way++) {
      String own =
          packets
              + " AND player = "
              + player
              + " AND direction = '"
              + List.of("down", "up").get(way)
              + "'";
      assertThat(shown("player-packets", way)).isEqualTo(DuckDb.number("SELECT count(*)" + own));
      assertThat(shown("player-payload", way))
          .isCloseTo(DuckDb.number("SELECT avg(payload_bytes)" + own), within(0.051));
    }

    String[] watching =
        DuckDb.rows(
                "SELECT player, watched FROM "
                    + table("spectating.csv")
                    + " WHERE "
                    + second
                    + " BETWEEN from_s AND to_s - 1 LIMIT 1")
            .get(0)
            .split(",", -1);
    browser.choose("player", Integer.parseInt(watching[0]));
    assertThat(browser.find("#status").getText()).endsWith("watching player " + watching[1]);

    browser.reach("#player-packets .plot").click();
    assertThat(
            Stream.of("player-payload", "background-egress")
                .map(id -> browser.find("#" + id + " .cursor").getDomAttribute("transform")))
        .containsOnly(browser.find("#server-egress .cursor").getDomAttribute("transform"));
    browser.find("#scrubber").sendKeys(Keys.END);
    assertThat(shown("replay", 0)).isEqualTo(1);

    assertSaves("server-egress");
    assertSaves("replay");
  }

  @Test
  void aMatchWithoutPacketsStillHasItsReplay() throws IOException {
    Runs.simulateInFull(
        folder.resolve("bare"),
        "only=movement",
        "players=7",
        "map=" + VersionOne.copy("map", folder));
    browser.open(folder.resolve("bare"));
    assertThat(browser.texts("[data-player]")).hasSize(7);
    assertThat(browser.texts("figure h2")).containsExactly("Replay", "Players left");
    assertThat(browser.find("#commands").getText()).contains("--config match-000000/manifest.json");
  }
}
