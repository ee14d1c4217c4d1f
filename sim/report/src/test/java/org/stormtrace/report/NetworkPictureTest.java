package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.stormtrace.base.plugin.Plugins;

/** The names in the picture of a study's network, and picking its links. */
class NetworkPictureTest extends PageTests {
  /** The names that cover a part of the link that is drawn last, which is the busiest. */
  private static final String COVERING =
      """
      [...document.querySelectorAll('#network .name')].filter(name => {
        const link = [...document.querySelectorAll('#network .link')].at(-1);
        const box = name.getBBox();
        return d3.range(0, link.getTotalLength()).map(at => link.getPointAtLength(at)).some(({x, y}) =>
          x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);
      }).map(name => name.textContent)
      """
          .strip();

  /** Of unicast's links between routers, the busiest first. */
  private static List<String> ofLinks(Path study, String value) throws Exception {
    return column(
        study.resolve("links.csv"),
        value,
        "scheme = 'unicast' AND kind = 'router' GROUP BY \"from\", \"to\""
            + " ORDER BY sum(down_bytes + up_bytes) DESC");
  }

  /** A study on a map of 200 routers, most of which crowd around the server's. */
  private Path crowdedStudy() throws Exception {
    Random random = new Random(1);
    StringBuilder gml = new StringBuilder("graph [\n");
    for (int id = 0; id < 200; id++) {
      double spread = id < 20 ? 1 : 8;
      gml.append("node [ id " + id + " label \"Exchange " + id + "\"")
          .append(" Latitude " + (float) (45 + spread * random.nextGaussian()))
          .append(" Longitude " + (float) (60 + spread * random.nextGaussian()) + " ]\n");
      if (id > 0) {
        gml.append("edge [ source " + id + " target " + (id - 1) / 3 + " ]\n");
      }
    }
    Path topology = Files.writeString(folder.resolve("net.gml"), gml + "]");
    return Runs.study(
        Runs.simulate(folder.resolve("runs")),
        folder.resolve("study"),
        Plugins.NONE,
        "study.schemes=unicast",
        "study.network.topology=" + topology);
  }

  private void tap(int x, int y) {
    PointerInput finger = new PointerInput(PointerInput.Kind.TOUCH, "finger");
    browser.driver.perform(
        List.of(
            new Sequence(finger, 0)
                .addAction(
                    finger.createPointerMove(Duration.ZERO, PointerInput.Origin.viewport(), x, y))
                .addAction(finger.createPointerDown(0))
                .addAction(finger.createPointerUp(0))));
  }

  @Test
  void theBusiestRoutersAreNamedAndNoNameCoversTheBusiestLink() throws Exception {
    for (Path study : List.of(stage.study(), crowdedStudy())) {
      for (Browser.Screen screen : List.of(Browser.Screen.LAPTOP, Browser.Screen.PHONE)) {
        browser.resize(screen);
        browser.open(study);
        assertThat(browser.texts("#network .name"))
            .containsAll(ofLinks(study, "\"from\"").subList(0, 3))
            .containsAll(ofLinks(study, "\"to\"").subList(0, 3));
        assertThat(browser.evaluate(COVERING)).isEmpty();
      }
    }
  }

  @Test
  void aTapOrAKeyPicksALink() throws Exception {
    List<String> names = ofLinks(stage.study(), "\"from\" || ' to ' || \"to\"");
    browser.resize(Browser.Screen.PHONE);
    browser.open(stage.study());
    assertThat(browser.texts("#network output").get(0)).startsWith(names.get(0) + ": ");
    browser.reach("#network select[name=part]").sendKeys(Keys.ARROW_DOWN);
    assertThat(browser.texts("#network output").get(0)).startsWith(names.get(1) + ": ");

    browser.reach("#network svg");
    String idle = "document.querySelector('#network .link')";
    String box = idle + ".getBoundingClientRect()";
    tap(
        (int) Math.round(browser.number(box + ".x + " + box + ".width / 2")),
        (int) Math.round(browser.number(box + ".y + " + box + ".height / 2")));
    Browser.await(() -> !browser.texts("#network output").get(0).startsWith(names.get(1) + ": "));
    assertThat(browser.texts("#network output"))
        .containsExactly(browser.evaluate(idle + ".textContent"));
    assertThat(browser.attributes("#network .picked", "d"))
        .containsExactly(browser.evaluate(idle + ".getAttribute('d')"));
    assertThat(browser.save("network", "SVG")).content().doesNotContain("picked");
  }
}
