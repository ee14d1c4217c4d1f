package org.stormtrace.world.engine;

import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Track;
import sim.engine.SimState;
import sim.engine.Steppable;

/** A living player: moves once a second, and keeps its track. */
final class Player implements Steppable {
  private final int number;
  private final Mover mover;
  private final Track.Builder track = new Track.Builder();
  private boolean alive = true;

  Player(int number, Mover mover) {
    this.number = number;
    this.mover = mover;
  }

  @Override
  public void step(SimState state) {
    if (alive) {
      BattleRoyale arena = (BattleRoyale) state;
      Spot spot = mover.advance(arena.second(), arena.storm());
      track.add(spot.xMm(), spot.yMm(), mover.mode());
      arena.place(this, spot);
      arena.schedule.scheduleOnce(arena.second() + 1.0, BattleRoyale.PLAYERS_TURN, this);
    }
  }

  int number() {
    return number;
  }

  boolean isAlive() {
    return alive;
  }

  boolean isOnGround() {
    return mover.mode() == Mode.GROUND;
  }

  void eliminate() {
    alive = false;
  }

  Track track() {
    return track.build();
  }
}
