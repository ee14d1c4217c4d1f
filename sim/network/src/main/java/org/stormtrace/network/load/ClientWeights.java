package org.stormtrace.network.load;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
          file.get().getFileName()
              + ": a weight has no effect at a router that network.edge does not name: "
              + RouterNames.some(dropped));
    }
    if (DoubleStream.of(weights).noneMatch(weight -> weight > 0)) {
      throw new BadInputException(
          file.get()
              + ": no router"
              + (dropped.isEmpty() ? "" : " that network.edge names")
              + " has a weight above 0, so clients have nowhere to be");
    }
    return weights;
  }

  /** Files list neighbours together, so their order would put the popular routers side by side. */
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
      // A comma parts a flag's list, unless it belongs to a name such as "Washington, DC".
      for (String pattern :
          names.fitting(typed).isEmpty()
              ? Stream.of(typed.split(",", -1)).toList()
              : List.of(typed)) {
        List<Integer> found = names.fitting(pattern);
        if (found.isEmpty()) {
          throw new BadInputException(
              topology.name()
                  + ": network.edge: "
                  + Names.quote(pattern)
                  + " matches no router"
                  + (topology.leftOut().isEmpty() ? "" : " of the largest component")
                  + "; nearest: "
                  + names.nearest(pattern.replace("*", "")));
        }
        found.forEach(named::set);
      }
    }
    return named;
  }
}
