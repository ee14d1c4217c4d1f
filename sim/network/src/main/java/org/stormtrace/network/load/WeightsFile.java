package org.stormtrace.network.load;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.formats.TopologyFile;
import org.stormtrace.network.topology.RouterNames;
import org.stormtrace.network.topology.Topology;

/** Reads a table of {@code router,weight}. */
final class WeightsFile {
  /** Keeps the sum of all weights finite. */
  private static final double MAX_WEIGHT = 1e15;

  private WeightsFile() {}

  /** By router; 0 for those that the file does not list. */
  static double[] read(Path file, Topology topology, List<String> warnings) {
    List<String> all = topology.allNames();
    RouterNames names = new RouterNames(all, topology.namesById());
    double[] weights = new double[all.size()];
    long[] lines = new long[all.size()];
    List<String> unreachable = new ArrayList<>();
    byte[] content = TopologyFile.content(file);
    try (TableReader table =
        TableReader.open(file.toString(), new ByteArrayInputStream(content), "router", "weight")) {
      int router = table.column("router");
      int weight = table.column("weight");
      while (table.next()) {
        String typed = table.text(router);
        List<Integer> matches = names.matches(typed);
        if (matches.size() != 1) {
          throw table.error(router, typed.isEmpty() ? "a name is missing" : names.whyNot(typed));
        }
        int place = matches.get(0);
        if (lines[place] > 0) {
          throw table.error(router, Names.quote(typed) + " is already on line " + lines[place]);
        }
        lines[place] = table.line();
        weights[place] = table.number(weight);
        if (weights[place] < 0 || weights[place] > MAX_WEIGHT) {
          throw table.error(
              weight, "must be from 0 to 1e15, not " + Names.quote(table.text(weight)));
        }
        if (place >= topology.sites().size() && weights[place] > 0) {
          unreachable.add(all.get(place));
        }
      }
    }
    if (!unreachable.isEmpty()) {
      warnings.add(
          "%s: a weight has no effect at a router outside the largest component: %s"
              .formatted(file.getFileName(), RouterNames.some(unreachable)));
    }
    return Arrays.copyOf(weights, topology.sites().size());
  }
}
