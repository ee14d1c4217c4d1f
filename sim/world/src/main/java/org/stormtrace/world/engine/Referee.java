package org.stormtrace.world.engine;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.Mode;
import sim.engine.SimState;
import sim.engine.Steppable;

/** The agent that asks the elimination rule each second, and allows only what is possible. */
final class Referee extends BattleScene implements Steppable, Battlefield {
  private final EliminationRule.Run rule;

  Referee(BattleRoyale battle, EliminationRule.Run rule) {
    super(battle);
    this.rule = rule;
  }

  @Override
  public void step(SimState state) {
    rule.judge(this);
    battle().endSecond();
  }

  @Override
  public List<Contestant> living() {
    List<Contestant> living = new ArrayList<>(battle().getAlive());
    for (Player player : battle().players()) {
      if (player.isAlive()) {
        living.add(player.seen());
      }
    }
    return living;
  }

  @Override
  public void eliminate(int victim, int killer) {
    if (victim == killer) {
      throw new IllegalArgumentException("player " + victim + " cannot eliminate itself");
    }
    battle().eliminate(fighter(victim), fighter(killer));
  }

  private Player fighter(int number) {
    if (number < 0 || number >= battle().players().size()) {
      throw new IllegalArgumentException("there is no player " + number);
    }
    Player player = battle().players().get(number);
    if (!player.isAlive() || player.getMode() != Mode.GROUND) {
      throw new IllegalArgumentException(
          "player " + number + (player.isAlive() ? " has not landed" : " is already eliminated"));
    }
    return player;
  }
}
