package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.testkit.VersionOne;

/** The figures by access class and of single players, on the pages of studies and campaigns. */
class PlayerPagesTest extends PageTests {
  private static final String SLOW = Runs.SLOW_CLASS;

  /** Selects the rows of the slow class's player under unicast. */
  private static final String SLOW_ROWS = "scheme = 'unicast' AND access <> 'fibre'";

  private void openSlowPlayer() throws Exception {
    browser.open(stage.classes());
    List<String> players = browser.texts("select[name=player] option");
    assertThat(players).hasSize(2);
    browser.choose("player", players.get(0).contains(SLOW) ? 0 : 1);
  }

  private static List<String> slowSeconds(String value, String condition) throws Exception {
    return column(stage.classes().resolve("timeline.csv"), value, SLOW_ROWS + " AND " + condition);
  }

  @Test
  void classesStandSideBySideUnderTheChosenScheme() throws Exception {
    JsonNode slow =
        VersionOne.json(stage.classes().resolve("study.json"))
            .at("/latency/schemes/ndn/access")
            .get(SLOW);
    browser.open(stage.classes(), "#scheme=ndn");
    assertThat(browser.texts("#players th")).containsExactly("", "fibre", SLOW, "unused");
    List<String> stalls = row("players", "Stalls (per minute)");
    assertThat(stalls).startsWith("0").endsWith("–");
    assertThat(number(stalls.get(1)))
        .isPositive()
        .isCloseTo(slow.get("stalls_per_min").asDouble(), within(0.00051));
    assertThat(number(row("players", "Delay in fights, 99th percentile (ms)").get(1)))
        .isCloseTo(slow.at("/fight/p99_ms").asDouble(), within(0.051));
    assertThat(browser.texts("#players strong").get(0)).contains("does not change who wins");
    assertThat(browser.texts("#delay-by-class .curve")).hasSize(2);
    assertSaves("schemes-by-class");
    browser.choose("class", 2);
    assertThat(browser.texts("#schemes-by-class .label")).containsExactly("unicast", "ndn");
    assertThat(browser.texts("#schemes-by-class .value")).endsWith(stalls.get(1));
    assertSaves("delay-by-class");
    assertNoStrayValue();

    browser.open(stage.classes(), "#scheme=twice");
    assertThat(browser.texts("#players p").get(0)).contains("'twice' gives only bytes");
    assertNoStrayValue();
  }

  @Test
  void oneClassHasOneTableOfSchemes() throws Exception {
    browser.open(stage.latency());
    assertThat(browser.texts("#players th")).containsExactly("", "unicast", "multicast", "ndn");
    assertThat(browser.attributes("figure", "id"))
        .contains("player-delay")
        .doesNotContain("delay-by-class", "schemes-by-class");
  }

  @Test
  void aPlayersFightsAndStallsAreMarkedAndReachedByKeyboard() throws Exception {
    openSlowPlayer();
    assertThat(browser.texts("#player-delay .whole .stall")).isNotEmpty();
    assertThat(browser.texts("#player-delay .close-up .fight")).isNotEmpty();
    browser.reach("#player-time").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
    assertThat(shown("player-delay", 0)).isEqualTo(1);
    assertThat(browser.second()).as("the egress chart's time").isZero();
    browser.reach("button[name=next-fight]").sendKeys(Keys.ENTER);
    assertThat(shown("player-delay", 0))
        .isEqualTo(number(slowSeconds("min(time_s)", "in_fight = 1").get(0)));
    browser.reach("button[name=longest]").sendKeys(Keys.ENTER);
    assertThat(shown("player-delay", 2))
        .isCloseTo(number(slowSeconds("max(max_ms)", "true").get(0)), within(0.051));
    assertThat(column(browser.save("player-delay", "CSV"), "mean_ms", "mean_ms NOTNULL"))
        .isEqualTo(slowSeconds("mean_ms", "mean_ms NOTNULL"));
    assertSaves("player-delay");
    assertThat(Files.readString(browser.save("player-delay", "SVG")))
        .doesNotContainPattern("#\\p{XDigit}{8}|rgba");
  }

  @Test
  void anEliminatedPlayerIsShownAsASpectator() throws Exception {
    Path study =
        Runs.study(
            Runs.simulate(folder.resolve("runs")),
            folder.resolve("study"),
            Plugins.NONE,
            "study.schemes=unicast",
            "study.latency=true",
            "study.timeline_players=[0, 1, 2, 3, 4, 5]");
    Path timeline = study.resolve("timeline.csv");
    String player = column(timeline, "arg_min(player, time_s)", "alive = 0").get(0);
    String second = column(timeline, "min(time_s)", "alive = 0").get(0);
    browser.open(study, "#player=" + player + "-match-0-seed-7&second=" + second);
    assertThat(browser.texts("#player-delay .whole .spectating")).hasSize(1);
    assertThat(browser.texts("#player-delay .readout b")).startsWith(second).endsWith("spectator");
  }

  @Test
  void aTapMovesTheCloseUpOnAPhone() throws Exception {
    browser.resize(new Browser.Screen(390, 800));
    openSlowPlayer();
    PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
    var whole =
        PointerInput.Origin.fromElement(browser.reach("#player-delay [pointer-events=all]"));
    browser.driver.perform(
        List.of(
            new Sequence(finger, 0)
                .addAction(finger.createPointerMove(Duration.ZERO, whole, 0, 0))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerUp(0))));
    double middleS = number(slowSeconds("max(time_s) / 2", "true").get(0));
    Browser.await(() -> Math.abs(shown("player-delay", 0) - middleS) < middleS / 50);
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(390);
  }

  @Test
  void aCampaignHasItsClassesAndSearchesOfAnyFigure() throws Exception {
    Path campaign =
        Runs.campaign(
            folder.resolve("campaign"),
            Plugins.NONE,
            "matches=2",
            "study.schemes=ndn",
            "study.latency=true",
            Runs.classes(folder),
            "sweep={study.stall_ms: [100, 200]}",
            "break_even=[{key: study.access.0.delay_ms, from: 1, to: 90, points: [0],"
                + " figure: unicast_fibre_p50_ms, target: 60},"
                + " {key: study.access.0.delay_ms, from: 1, to: 90, points: [0],"
                + " figure: ndn_down_p99_ms}]");
    browser.open(campaign, "#figure=b_lte_stalls_per_min&point=1&scheme=ndn");
    String mean = "avg(ndn_b_lte_stalls_per_min)";
    double stalls = number(column(campaign.resolve("summary.csv"), mean, "point = 1").get(0));
    assertThat(number(row("players", "Stalls (per minute)").get(1)))
        .isPositive()
        .isCloseTo(stalls, within(0.00051));
    assertThat(barValues("sweep").get(3)).isCloseTo(stalls, within(0.00051));
    assertThat(browser.texts("#sweep text"))
        .contains("Stalls, players on " + SLOW + " (per minute)");

    assertThat(browser.texts("#break-even text"))
        .contains(
            "Delay, median, players on fibre",
            "Mean (ms)",
            "target: 60 ms",
            "99th percentile of downstream delay: difference from unicast",
            "Difference (ms)")
        .anyMatch(text -> text.startsWith("One-way delay in ms: study.access.0.delay_ms"))
        .noneMatch(text -> text.contains("(%)"));
    int tick = browser.texts("#break-even .tick").indexOf("60");
    assertThat(number(browser.ofEach("#break-even .level", "getBBox().y").get(0)))
        .isCloseTo(
            number(browser.ofEach("#break-even .tick", "transform.baseVal[0].matrix.f").get(tick)),
            within(1.0));
    assertNoStrayValue();
  }
}
