package org.stormtrace.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Main;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

class WatchTest {
  @TempDir Path folder;

  @Test
  void withoutADisplayItPointsToTheReport() {
    Cli.run("watch").isRefused("needs a display", "stormtrace report");
  }

  @Test
  void aFlagForFilesGetsAWarning() {
    assertThat(Cli.run("watch", "--format", "csv").err())
        .contains("--format: format csv has no effect");
    assertThat(Cli.run("watch", "--spectators", "brief").err())
        .contains("--spectators: spectators.leave_after_s has no effect");
  }

  @Full
  @Test
  void theConsolePlaysStepsAndRestartsTheMatchThatSimulateWrites() throws Exception {
    Path xvfb = Outside.program("xvfb-run");
    Outside.require(
        Files.exists(Path.of(System.getProperty("java.home"), "lib", "libawt_xawt.so")),
        "this JDK is headless, or not for X11");
    List<String> flags = List.of("--model", "measured", "--seed", "7", "--first-match", "3");
    Cli.run(join(List.of("simulate", "--only", "movement", "--out", folder), flags)).succeeds();
    Path bundle = folder.resolve("match-000003");
    Path screenshot = Path.of("target", "watch.png").toAbsolutePath();

    List<String> command =
        new ArrayList<>(List.of(xvfb.toString(), "-a", "-s", "-screen 0 1200x800x24"));
    command.addAll(
        Cli.java(
            List.of("-Djava.awt.headless=true", "-Djava.util.prefs.userRoot=" + folder),
            join(List.of(bundle, screenshot, "watch"), flags)));
    command.set(command.indexOf(Main.class.getName()), ConsoleUser.class.getName());
    List<String> lines = Cli.exec(command).succeeds().out().lines().toList();

    int winner = Bundle.open(bundle).record().winner();
    assertThat(lines)
        .containsOnlyOnce(
            "paused at " + ConsoleUser.PAUSE_S + ", stepped to " + (ConsoleUser.PAUSE_S + 1));
    assertThat(lines).filteredOn("as simulated: true"::equals).hasSize(2);
    assertThat(lines)
        .filteredOn(line -> line.matches("Match 3 of seed 7: .*, won by player " + winner))
        .hasSize(2);
    List<Color> map = colours(ImageIO.read(screenshot.toFile()).getSubimage(0, 30, 700, 700));
    assertThat(map)
        .as("land, heat, storm and players")
        .anyMatch(c -> c.getGreen() > Math.max(c.getRed(), c.getBlue()) + 20)
        .anyMatch(c -> c.getRed() > 180 && c.getGreen() > 130 && c.getBlue() < 80)
        .anyMatch(c -> c.getBlue() > 110 && c.getGreen() < 60)
        .contains(Color.WHITE, Color.BLACK);
  }

  private static Object[] join(List<?> first, List<?> second) {
    return Stream.concat(first.stream(), second.stream()).toArray();
  }

  private static List<Color> colours(BufferedImage image) {
    int width = image.getWidth();
    return IntStream.of(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
        .distinct()
        .mapToObj(Color::new)
        .toList();
  }
}
