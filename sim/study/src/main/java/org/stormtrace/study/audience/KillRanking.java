package org.stormtrace.study.audience;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;

/** Picks living players by a Zipf law over their kills so far. A tie goes to the lower number. */
final class KillRanking {
  private final MatchRecord match;
  private final double[] weightOfRank;
  private final UniformRandomProvider random;
  private final int[] kills;
  private int counted;
  private int[] ranked;
  private DiscreteSampler ranks;

  KillRanking(MatchRecord match, double zipf, UniformRandomProvider random) {
    this.match = match;
    this.random = random;
    this.kills = new int[match.players()];
    this.weightOfRank =
        IntStream.rangeClosed(1, match.players())
            .mapToDouble(rank -> StrictMath.pow(rank, -zipf))
            .toArray();
    this.ranked = IntStream.range(0, match.players()).toArray();
    this.ranks = GuideTableDiscreteSampler.of(random, weightOfRank);
  }

  /** Moves on to a later second, before the match's end. */
  void advanceTo(int second) {
    int before = counted;
    for (; match.eliminations().get(counted).timeS() <= second; counted++) {
      Elimination elimination = match.eliminations().get(counted);
      kills[elimination.killer()] += elimination.cause() == Elimination.Cause.FIGHT ? 1 : 0;
    }
    if (counted > before) {
      ranked =
          IntStream.range(0, kills.length)
              .filter(player -> match.tracks().get(player).lastSecond() > second)
              .boxed()
              .sorted(Comparator.comparingInt(player -> -kills[player]))
              .mapToInt(Integer::intValue)
              .toArray();
      ranks = GuideTableDiscreteSampler.of(random, Arrays.copyOf(weightOfRank, ranked.length));
    }
  }

  int pick() {
    return ranked[ranks.sample()];
  }
}
