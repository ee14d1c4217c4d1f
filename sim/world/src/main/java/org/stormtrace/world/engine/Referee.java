package org.stormtrace.world.engine;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.combat.ClosestPairs;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.util.Double2D;

/** Carries out the eliminations that are due, each on the closest pair, and ends the match. */
final class Referee implements Steppable {
  private final double[] dueS;
  private final List<Player> living;
  private final UniformRandomProvider coin;
  private final List<Elimination> eliminations = new ArrayList<>();

  Referee(double[] dueS, List<Player> players, UniformRandomProvider coin) {
    this.dueS = dueS;
    this.coin = coin;
    this.living = new ArrayList<>(players);
    // Equal distances go to the earlier place in this list, which must not favour low numbers.
    ListSampler.shuffle(coin, living);
  }

  @Override
  public void step(SimState state) {
    BattleRoyale arena = (BattleRoyale) state;
    int second = arena.second();
    if (!isDue(second)) {
      return;
    }
    // Nobody fights on the bus or in the air; what is due waits until two have landed.
    List<Player> landed = living.stream().filter(Player::isOnGround).toList();
    double[] xs = new double[landed.size()];
    double[] ys = new double[landed.size()];
    for (int i = 0; i < xs.length; i++) {
      Double2D location = arena.locationOf(landed.get(i));
      xs[i] = location.x;
      ys[i] = location.y;
    }
    ClosestPairs pairs = new ClosestPairs(xs, ys);
    for (int left = landed.size(); left > 1 && isDue(second); left--) {
      ClosestPairs.Pair pair = pairs.closest();
      boolean firstLoses = coin.nextBoolean();
      int loser = firstLoses ? pair.first() : pair.second();
      Player killer = landed.get(firstLoses ? pair.second() : pair.first());
      Player victim = landed.get(loser);
      pairs.remove(loser);
      victim.eliminate();
      arena.remove(victim);
      eliminations.add(
          new Elimination(
              second,
              victim.number(),
              killer.number(),
              xs[loser],
              ys[loser],
              dueS.length - eliminations.size()));
    }
    living.removeIf(player -> !player.isAlive());
    if (living.size() == 1) {
      arena.kill();
    }
  }

  List<Elimination> eliminations() {
    return eliminations;
  }

  private boolean isDue(int second) {
    return second > 0 && eliminations.size() < dueS.length && dueS[eliminations.size()] <= second;
  }
}
