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
    StormSettings storm,
    Arrival arrival,
    Behaviour behaviour,
    double speedLimitMPerS,
    EliminationRule eliminationRule,
    SpectatorPolicy spectatorPolicy) {

  /** Plays one match to its end. The same seeds give the same record, on any thread. */
  public MatchRecord play(Seeds seeds) {
    BattleRoyale battle = new BattleRoyale(this, seeds);
    battle.start();
    while (!battle.isOver()) {
      battle.schedule.step(battle);
    }
    battle.finish();
    return battle.record();
  }

  public Setup withBehaviour(Behaviour other, double otherLimitMPerS) {
    return new Setup(
        map, players, storm, arrival, other, otherLimitMPerS, eliminationRule, spectatorPolicy);
  }

  public Setup withEliminationRule(EliminationRule other) {
    return new Setup(
        map, players, storm, arrival, behaviour, speedLimitMPerS, other, spectatorPolicy);
  }

  public Setup withSpectatorPolicy(SpectatorPolicy other) {
    return new Setup(
        map, players, storm, arrival, behaviour, speedLimitMPerS, eliminationRule, other);
  }
}
