package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.world.MatchRecord;

/** Draws the routers of one match's players and viewers, by weight, and their access classes. */
final class Placement {
  /** Where a node of the tree is: a player's client, or so many viewers. */
  record Place(int router, int accessClass, int viewers) {}

  private final int routers;
  private final int[] edges;
  private final boolean isUniform;
  private final SharedStateDiscreteSampler byWeight;
  private final double togetherShare;
  private final double[] classShares;
  private final Seeds seeds;

  Placement(Network network, NetworkSettings settings, double[] classShares, Seeds match) {
    this.classShares = classShares;
    List<Network.Router> all = network.routers();
    routers = all.size();
    edges = IntStream.range(0, routers).filter(router -> all.get(router).edge()).toArray();
    double[] weights = IntStream.of(edges).mapToDouble(edge -> all.get(edge).weight()).toArray();
    isUniform = DoubleStream.of(weights).allMatch(weight -> weight == weights[0]);
    togetherShare = settings.teamTogetherShare();
    seeds = match.child("placement").child(settings.seed());
    byWeight = GuideTableDiscreteSampler.of(seeds.random(), weights);
  }

  /** Each player's place. A team that is together is where its first player would be anyway. */
  List<Place> ofPlayers(MatchRecord match) {
    int[] classes = classesOf("players", match.players());
    List<Place> places = new ArrayList<>();
    for (int player = 0; player < match.players(); player++) {
      int team = match.team(player);
      boolean isTogether = seeds.child("teams").child(team).random().nextDouble() < togetherShare;
      int placedAs = isTogether ? team * match.teamSize() : player;
      places.add(
          new Place(edges[sampler(seeds.child(placedAs).random()).sample()], classes[player], 0));
    }
    return places;
  }

  /** The places that have viewers, by router and then by class. */
  List<Place> ofViewers(int viewers) {
    int[][] counts = new int[routers][classShares.length];
    DiscreteSampler sampler = sampler(seeds.child("viewers").random());
    for (int accessClass : classesOf("viewers", viewers)) {
      counts[edges[sampler.sample()]][accessClass]++;
    }
    List<Place> places = new ArrayList<>();
    for (int router = 0; router < routers; router++) {
      for (int accessClass = 0; accessClass < classShares.length; accessClass++) {
        if (counts[router][accessClass] > 0) {
          places.add(new Place(router, accessClass, counts[router][accessClass]));
        }
      }
    }
    return places;
  }

  /**
   * A systematic sample over the clients in a random order. Each class has its share of them to
   * within one, and a changed share moves as few clients as it can.
   */
  private int[] classesOf(String kind, int clients) {
    int[] classes = new int[clients];
    if (classShares.length > 1) {
      UniformRandomProvider random = seeds.child("access classes").child(kind).random();
      double start = random.nextDouble();
      int accessClass = 0;
      double upTo = classShares[0];
      for (int rank = 0; rank < clients; rank++) {
        while ((rank + start) / clients >= upTo && accessClass < classShares.length - 1) {
          upTo += classShares[++accessClass];
        }
        classes[rank] = accessClass;
      }
      PermutationSampler.shuffle(random, classes);
    }
    return classes;
  }

  // Stored studies placed their clients by the uniform draw, and must come out the same again.
  private DiscreteSampler sampler(UniformRandomProvider random) {
    return isUniform
        ? () -> random.nextInt(edges.length)
        : byWeight.withUniformRandomProvider(random);
  }
}
