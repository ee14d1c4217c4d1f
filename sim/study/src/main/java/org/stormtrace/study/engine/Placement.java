package org.stormtrace.study.engine;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.world.MatchRecord;

/** Draws the routers of one match's players and viewers, by the routers' weights. */
final class Placement {
  private final int routers;
  private final int[] edges;
  private final boolean isUniform;
  private final SharedStateDiscreteSampler byWeight;
  private final double togetherShare;
  private final Seeds seeds;

  Placement(Network network, NetworkSettings settings, Seeds match) {
    List<Network.Router> all = network.routers();
    routers = all.size();
    edges = IntStream.range(0, routers).filter(router -> all.get(router).edge()).toArray();
    double[] weights = IntStream.of(edges).mapToDouble(edge -> all.get(edge).weight()).toArray();
    isUniform = DoubleStream.of(weights).allMatch(weight -> weight == weights[0]);
    togetherShare = settings.teamTogetherShare();
    seeds = match.child("placement").child(settings.seed());
    byWeight = GuideTableDiscreteSampler.of(seeds.random(), weights);
  }

  /** Each player's router. A team that is together is where its first player would be anyway. */
  int[] ofPlayers(MatchRecord match) {
    int[] homes = new int[match.players()];
    for (int player = 0; player < homes.length; player++) {
      int team = match.team(player);
      boolean isTogether = seeds.child("teams").child(team).random().nextDouble() < togetherShare;
      int placedAs = isTogether ? team * match.teamSize() : player;
      homes[player] = edges[sampler(seeds.child(placedAs).random()).sample()];
    }
    return homes;
  }

  /** How many viewers each router has. */
  int[] ofViewers(int viewers) {
    int[] counts = new int[routers];
    DiscreteSampler sampler = sampler(seeds.child("viewers").random());
    for (int viewer = 0; viewer < viewers; viewer++) {
      counts[edges[sampler.sample()]]++;
    }
    return counts;
  }

  // Stored studies placed their clients by the uniform draw, and must come out the same again.
  private DiscreteSampler sampler(UniformRandomProvider random) {
    return isUniform
        ? () -> random.nextInt(edges.length)
        : byWeight.withUniformRandomProvider(random);
  }
}
