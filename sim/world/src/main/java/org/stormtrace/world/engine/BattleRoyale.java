package org.stormtrace.world.engine;

import java.util.List;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Spot;
import org.stormtrace.world.storm.Storm;
import sim.engine.SimState;
import sim.field.continuous.Continuous2D;
import sim.util.Double2D;

/**
 * The MASON simulation of one match. Each second the storm steps, then the players, then the
 * referee.
 */
public final class BattleRoyale extends SimState {
  static final int PLAYERS_TURN = 1;

  private final Continuous2D field;
  private final Storm storm;
  private final List<Player> players;
  private final Referee referee;

  BattleRoyale(double widthM, Storm storm, List<Player> players, Referee referee, Seeds seeds) {
    // MASON cuts seeds to 32 bits, so its generator only shuffles the schedule, which changes no
    // result.
    super(seeds.value());
    this.field = new Continuous2D(widthM / GameMap.SQUARES_PER_SIDE, widthM, widthM);
    this.storm = storm;
    this.players = players;
    this.referee = referee;
  }

  @Override
  public void start() {
    super.start();
    schedule.scheduleRepeating(0, PLAYERS_TURN - 1, storm);
    players.forEach(player -> schedule.scheduleOnce(0, PLAYERS_TURN, player));
    schedule.scheduleRepeating(0, PLAYERS_TURN + 1, referee);
  }

  /** Plays until the referee ends the match. */
  void play() {
    start();
    boolean running = true;
    while (running) {
      running = schedule.step(this);
    }
  }

  public int second() {
    return (int) schedule.getTime();
  }

  Storm storm() {
    return storm;
  }

  public void place(Object agent, Spot spot) {
    field.setObjectLocation(agent, new Double2D(spot.xM(), spot.yM()));
  }

  Double2D locationOf(Player player) {
    return field.getObjectLocation(player);
  }

  void remove(Player player) {
    field.remove(player);
  }
}
