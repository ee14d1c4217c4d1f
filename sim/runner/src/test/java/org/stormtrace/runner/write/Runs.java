package org.stormtrace.runner.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.scenario.ScenarioLoader;

/** Small runs, and what they leave on disk. */
final class Runs {
  private Runs() {}

  /** Simulates six players for about two minutes. Each further setting is {@code key=value}. */
  static Path simulate(Path out, String... settings) {
    List<Node> all =
        new ArrayList<>(
            settings(
                "seed=7",
                "players=6",
                "storm.eyes=[{wait_s: 5, shrink_s: 5, diameter_share: 0.1}]",
                "eliminations.closed_mean_wait_s=0.3"));
    all.addAll(settings(settings));
    Simulation.run(ScenarioLoader.load(null, all, Plugins.NONE), out, false, 2, share -> {});
    return out;
  }

  static List<Node> settings(String... assignments) {
    return Stream.of(assignments)
        .map(text -> text.split("=", 2))
        .map(pair -> Documents.setting("test", pair[0], pair[1]))
        .toList();
  }

  /** The SHA-256 of every file below a folder, by relative name. */
  static Map<String, String> contents(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(Files::isRegularFile)
          .collect(Collectors.toMap(file -> folder.relativize(file).toString(), Sha256::of));
    }
  }
}
