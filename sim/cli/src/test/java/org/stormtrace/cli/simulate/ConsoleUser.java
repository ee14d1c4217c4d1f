package org.stormtrace.cli.simulate;

import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.SwingUtilities;
import org.stormtrace.bundle.Bundle;
import org.stormtrace.cli.Cli;
import org.stormtrace.cli.Main;
import org.stormtrace.world.engine.BattleRoyale;
import sim.display.Console;

/**
 * Runs {@code watch} and presses its buttons: it plays part of the match, takes a screenshot, makes
 * a step and stops, then plays the whole match twice and closes the console. Its arguments are the
 * bundle to compare with, the screenshot's file, and the command.
 */
final class ConsoleUser {
  static final int PAUSE_S = 420;

  private ConsoleUser() {}

  public static void main(String[] args) {
    new Thread(() -> Main.main(Arrays.copyOfRange(args, 2, args.length))).start();
    try {
      use(Path.of(args[0]), Path.of(args[1]));
    } catch (Exception | AssertionError e) {
      e.printStackTrace();
      System.exit(1);
    }
  }

  private static void use(Path bundle, Path screenshot) throws Exception {
    // AWT decides once whether it has a screen, so the command must be the first to ask.
    Cli.await(() -> System.getProperty("java.awt.headless") == null);
    Cli.await(() -> console().filter(open -> open.getPlayState() == Console.PS_PAUSED).isPresent());
    Console console = console().orElseThrow();
    BattleRoyale battle = (BattleRoyale) console.getSimulation().state;
    SwingUtilities.invokeAndWait(
        () -> {
          console.setPlaySleep(0);
          console.setWhenShouldPauseTime(PAUSE_S);
          console.pressPause();
        });
    await(console, Console.PS_PAUSED);
    Robot robot = new Robot();
    robot.waitForIdle();
    Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
    ImageIO.write(robot.createScreenCapture(screen), "png", screenshot.toFile());

    int pausedS = battle.getSecond();
    SwingUtilities.invokeAndWait(console::pressPlay);
    System.out.println("paused at " + pausedS + ", stepped to " + battle.getSecond());
    SwingUtilities.invokeAndWait(
        () -> {
          console.pressStop();
          console.setWhenShouldPauseTime(Double.POSITIVE_INFINITY);
          // Drawing each second would take most of the test's time.
          console.hideAllFrames();
        });
    for (int run = 0; run < 2; run++) {
      SwingUtilities.invokeAndWait(console::pressPlay);
      await(console, Console.PS_STOPPED);
      System.out.println("as simulated: " + battle.record().equals(Bundle.open(bundle).record()));
    }
    SwingUtilities.invokeLater(console::doClose);
  }

  // AWT lists a window while its constructor still runs. The event thread sees only whole ones.
  private static Optional<Console> console() {
    return CompletableFuture.supplyAsync(ConsoleUser::visibleConsole, SwingUtilities::invokeLater)
        .join();
  }

  private static Optional<Console> visibleConsole() {
    return Stream.of(Frame.getFrames())
        .filter(frame -> frame instanceof Console && frame.isVisible())
        .map(Console.class::cast)
        .findAny();
  }

  private static void await(Console console, int playState) throws InterruptedException {
    Cli.await(() -> console.getPlayState() == playState);
  }
}
