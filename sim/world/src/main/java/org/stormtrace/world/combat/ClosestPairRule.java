package org.stormtrace.world.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.Mode;

/**
 * The paper's rule: a clock says when, the two closest opponents meet, and a coin says who loses.
 */
@Reads({"eliminations.closed_mean_wait_s", "traffic.encounter_s"})
public record ClosestPairRule(EliminationClock clock) implements EliminationRule {
  public static final String NAME = "closest-pair";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Run start(int players, long seed) {
    return new Judge(clock, players, new Seeds(seed));
  }

  private static final class Judge implements Run {
    private final EliminationClock clock;
    private final UniformRandomProvider waits;
    private final UniformRandomProvider coin;
    // A random rank for each player breaks ties in distance, so that low numbers have no advantage.
    private final int[] rank;
    private int alive;
    private double dueS;

    Judge(EliminationClock clock, int players, Seeds seeds) {
      this.clock = clock;
      this.waits = seeds.child("waits").random();
      this.coin = seeds.child("coin").random();
      this.alive = players;
      this.dueS = clock.nextDueS(0, players, players, waits);
      List<Integer> shuffled = new ArrayList<>(IntStream.range(0, players).boxed().toList());
      ListSampler.shuffle(coin, shuffled);
      this.rank = new int[players];
      for (int place = 0; place < players; place++) {
        rank[shuffled.get(place)] = place;
      }
    }

    @Override
    public void judge(Battlefield field) {
      if (dueS > field.second()) {
        return;
      }
      // Nobody fights on the bus or in the air; what is due waits until two opponents have landed.
      List<Contestant> landed = landedByRank(field);
      double[] xs = landed.stream().mapToDouble(player -> player.spot().xM()).toArray();
      double[] ys = landed.stream().mapToDouble(player -> player.spot().yM()).toArray();
      ClosestPairs pairs =
          new ClosestPairs(xs, ys, landed.stream().mapToInt(Contestant::team).toArray());
      while (dueS <= field.second()) {
        ClosestPairs.Pair pair = pairs.closest().orElse(null);
        if (pair == null) {
          return;
        }
        boolean firstLoses = coin.nextBoolean();
        int loser = firstLoses ? pair.first() : pair.second();
        int winner = firstLoses ? pair.second() : pair.first();
        pairs.remove(loser);
        field.eliminate(landed.get(loser).number(), landed.get(winner).number());
        if (--alive > 1) {
          dueS = clock.nextDueS(dueS, alive, rank.length, waits);
        }
      }
    }

    private List<Contestant> landedByRank(Battlefield field) {
      Contestant[] places = new Contestant[rank.length];
      for (Contestant player : field.living()) {
        places[rank[player.number()]] = player;
      }
      List<Contestant> landed = new ArrayList<>(alive);
      for (Contestant player : places) {
        if (player != null && player.mode() == Mode.GROUND) {
          landed.add(player);
        }
      }
      return landed;
    }
  }
}
