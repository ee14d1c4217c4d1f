package org.stormtrace.network.load;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.network.topology.RouterNames;
import org.stormtrace.network.topology.Topology;

/** Works out each router's part of the clients, from the edge routers and the weights. */
final class ClientWeights {
  private ClientWeights() {}

  /** By router. At least one is above 0. */
  static double[] of(
      Topology topology, NetworkSettings settings, Optional<Path> file, List<String> warnings) {
    BitSet named = named(topology, settings.edge());
    if (file.isEmpty()) {
      int[] edges =
          IntStream.range(0, topology.sites().size())
              .filter(at -> named.isEmpty() ? topology.sites().get(at).edge() : named.get(at))
              .toArray();
      return byZipf(topology.sites().size(), edges, settings);
    }
    double[] weights = WeightsFile.read(file.get(), topology, warnings);
    List<String> names = topology.names();
    List<String> dropped =
        IntStream.range(0, weights.length)
            .filter(at -> weights[at] > 0 && !named.isEmpty() && !named.get(at))
            .mapToObj(names::get)
            .toList();
    if (!dropped.isEmpty()) {
      Arrays.setAll(weights, at -> named.get(at) ? weights[at] : 0);
      warnings.add(
          "%s: a weight has no effect at a router that network.edge does not name: %s"
              .formatted(file.get().getFileName(), RouterNames.some(dropped)));
    }
    if (DoubleStream.of(weights).noneMatch(weight -> weight > 0)) {
      throw new BadInputException(
          "%s: no router%s has a weight above 0, so clients have nowhere to be"
              .formatted(file.get(), dropped.isEmpty() ? "" : " that network.edge names"));
    }
    return weights;
  }

  /** The ranks are shuffled, since a file's order would put the popular routers side by side. */
  private static double[] byZipf(int routers, int[] edges, NetworkSettings settings) {
    ArraySampler.shuffle(new Seeds(settings.seed()).child("router ranks").random(), edges);
    double[] weights = new double[routers];
    for (int rank = 1; rank <= edges.length; rank++) {
      weights[edges[rank - 1]] = StrictMath.pow(rank, -settings.zipf());
    }
    return weights;
  }

  private static BitSet named(Topology topology, List<String> patterns) {
    RouterNames names = new RouterNames(topology.names(), topology.namesById());
    BitSet named = new BitSet();
    for (String typed : patterns) {
      // Commas separate names, unless it belongs to a name such as "Washington, DC".
      String[] parts = names.fitting(typed).isEmpty() ? typed.split(",", -1) : new String[] {typed};
      for (String pattern : parts) {
        List<Integer> found = names.fitting(pattern);
        if (found.isEmpty()) {
          String among = topology.leftOut().isEmpty() ? "" : " of the largest component";
          String nearest = names.nearest(pattern.replace("*", ""));
          throw new BadInputException(
              "%s: network.edge: %s matches no router%s; nearest: %s"
                  .formatted(topology.name(), Names.quote(pattern), among, nearest));
        }
        found.forEach(named::set);
      }
    }
    return named;
  }
}
