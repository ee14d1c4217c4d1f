package org.stormtrace.world.engine;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.SpectatorPolicy;
import org.stormtrace.world.storm.StormSettings;

/**
 * All that decides a battle but its seed. The strategies are chosen once, and the engine never asks
 * which model or plug-in they came from.
 */
public record Setup(
    GameMap map,
    int players,
    int teamSize,
    StormSettings storm,
    Arrival arrival,
    Behaviour behaviour,
    double speedLimitMPerS,
    EliminationRule eliminationRule,
    SpectatorPolicy spectatorPolicy) {

  /** Plays one match to its end. The same seeds give the same record, on any thread. */
  public MatchRecord play(Seeds seeds) {
    return new BattleRoyale(this, seeds).play();
  }
}
