package org.stormtrace.world.engine;

import java.util.List;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;

/** What the engine lets one player's behaviour perceive. */
final class Senses extends BattleScene implements Surroundings {
  private final Player player;

  Senses(BattleRoyale battle, Player player) {
    super(battle);
    this.player = player;
  }

  @Override
  public int player() {
    return player.number();
  }

  // In the second of its landing, a player already looks about from the ground.
  @Override
  public Spot here() {
    return player.decided();
  }

  @Override
  public double speedLimitMPerS() {
    return battle().setup().speedLimitMPerS();
  }

  @Override
  public Contestant self() {
    return player.seen();
  }

  @Override
  public List<Contestant> mates() {
    return Player.seen(player.livingMates());
  }

  @Override
  public List<Contestant> foes() {
    return player.foes().stream().map(foe -> battle().players().get(foe).seen()).toList();
  }

  @Override
  public List<Contestant> opponentsWithin(double distanceM) {
    if (!(distanceM >= 0)) {
      throw new IllegalArgumentException("nobody is within " + distanceM + " m");
    }
    return Player.seen(player.opponentsAround(here(), distanceM));
  }
}
