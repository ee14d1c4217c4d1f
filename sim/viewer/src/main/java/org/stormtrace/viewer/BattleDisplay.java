package org.stormtrace.viewer;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.stormtrace.viewer.portrayal.MapLayers;
import org.stormtrace.viewer.portrayal.PlayerPortrayal;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.engine.BattleRoyale;
import sim.display.Controller;
import sim.display.Display2D;
import sim.display.GUIState;
import sim.portrayal.Inspector;
import sim.portrayal.continuous.ContinuousPortrayal2D;

/** What MASON's console drives: the model, and a window with a layer for each of its parts. */
public final class BattleDisplay extends GUIState {
  private static final int SIDE_PX = 720;

  private final BattleRoyale battle;
  private final String title;
  private final Consumer<MatchRecord> finished;
  private final CompletableFuture<Void> closed;
  private final ContinuousPortrayal2D players = new ContinuousPortrayal2D();
  private @Nullable Display2D window;

  BattleDisplay(
      BattleRoyale battle,
      String title,
      Consumer<MatchRecord> finished,
      CompletableFuture<Void> closed) {
    super(battle);
    this.battle = battle;
    this.title = title;
    this.finished = finished;
    this.closed = closed;
  }

  /** The console finds this by reflection, for its title. */
  public static String getName() {
    return "stormtrace";
  }

  /** The console finds this by reflection, for its first tab. */
  public static Object getInfo() {
    return """
    <h2>A battle royale match</h2>
    <p>One step is one second. The buttons below play, pause and stop; while paused, the first
    makes one step. After a stop, the same match plays again.
    <p>Players are white on the ground, blue on their way down, and red in the storm, which is
    purple. The white ring is the next eye. Orange ground is popular with real players.
    <p>In a match of teams, mates share a colour, and the blue or red is a ring around it.
    A yellow band joins two who fight. A player who is knocked down has a black centre.
    <p>Double-click a player to inspect it. The Model tab shows the state of the match.
    """;
  }

  @Override
  public void init(Controller controller) {
    super.init(controller);
    Display2D display = new Display2D(SIDE_PX, SIDE_PX, this);
    MapLayers layers = new MapLayers(battle);
    display.attach(layers.island(), "Island");
    display.attach(layers.heat(), "Heat");
    display.attach(layers.storm(), "Storm");
    display.attach(layers.fights(), "Fights");
    display.attach(players, "Players");
    players.setPortrayalForAll(new PlayerPortrayal(battle.setup().teamSize() > 1));
    JFrame frame = display.createFrame();
    frame.setTitle(title);
    controller.registerFrame(frame);
    frame.setVisible(true);
    window = display;
  }

  @Override
  public void start() {
    try {
      super.start();
    } catch (RuntimeException | Error e) {
      closed.completeExceptionally(e);
    }
    players.setField(battle.field());
    if (window != null) {
      window.reset();
      window.repaint();
    }
  }

  @Override
  public boolean step() {
    try {
      boolean wasOver = battle.isOver();
      boolean stepped = super.step();
      if (battle.isOver() && !wasOver) {
        finished.accept(battle.record());
      }
      return stepped;
    } catch (RuntimeException | Error e) {
      closed.completeExceptionally(e);
      return false;
    }
  }

  @Override
  public Object getSimulationInspectedObject() {
    return battle;
  }

  @Override
  public Inspector getInspector() {
    Inspector inspector = super.getInspector();
    inspector.setVolatile(true);
    return inspector;
  }

  @Override
  public void quit() {
    super.quit();
    closed.complete(null);
  }
}
