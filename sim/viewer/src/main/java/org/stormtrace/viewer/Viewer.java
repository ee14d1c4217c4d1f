package org.stormtrace.viewer;

import java.awt.AWTError;
import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.engine.BattleRoyale;
import sim.display.Console;

/** Opens a match in MASON's console. */
public final class Viewer {
  /** The pause between steps: a match of 23 minutes plays in about one. */
  private static final int STEP_MS = 40;

  private Viewer() {}

  public static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | UnsatisfiedLinkError unreachable) {
      return false;
    }
  }

  /**
   * Shows the match, paused at its start, until the console is closed. If the match fails, as when
   * a plug-in throws, so does this call.
   *
   * @param finished told each time that the match has been played to its end
   */
  public static void show(BattleRoyale battle, String title, Consumer<MatchRecord> finished) {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    CompletableFuture.runAsync(
            () -> open(new BattleDisplay(battle, title, finished, closed)),
            SwingUtilities::invokeLater)
        .join();
    try {
      closed.join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    }
  }

  private static void open(BattleDisplay display) {
    Console console = new Console(display);
    console.setNewMenuAllowed(false);
    disableCheckpoints(console.getJMenuBar().getMenu(0));
    // The console's seed decides no result, so a changing one would only mislead.
    console.setIncrementSeedOnStop(false);
    console.setPlaySleep(STEP_MS);
    console.setVisible(true);
    console.pressPause();
  }

  // A match cannot be serialised, and its seed makes it again.
  private static void disableCheckpoints(JMenu file) {
    for (Component entry : file.getMenuComponents()) {
      if (entry instanceof JMenuItem item && item.getText().matches("(Open|Save).*")) {
        item.setEnabled(false);
      }
    }
  }
}
