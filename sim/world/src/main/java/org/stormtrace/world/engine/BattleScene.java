package org.stormtrace.world.engine;

import java.util.Optional;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Scene;
import org.stormtrace.world.Terrain;

/** The part of a running model that players and the referee both see. */
abstract class BattleScene implements Scene {
  private final BattleRoyale battle;

  BattleScene(BattleRoyale battle) {
    this.battle = battle;
  }

  final BattleRoyale battle() {
    return battle;
  }

  @Override
  public final int second() {
    return battle.getSecond();
  }

  @Override
  public final Terrain terrain() {
    return battle.terrain();
  }

  @Override
  public final Optional<Eye> nextEye() {
    return battle.storm().nextEye();
  }

  @Override
  public final Optional<Circle> stormEdge() {
    return battle.storm().edge();
  }
}
