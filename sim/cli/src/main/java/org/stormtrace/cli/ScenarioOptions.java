package org.stormtrace.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.Scenario;
import org.stormtrace.runner.ScenarioLoader;
import picocli.CommandLine.Option;

/** The flags that choose a scenario. Their values are checked where a file's are. */
final class ScenarioOptions {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A scenario in YAML or JSON, or a bundle's manifest.json. Flags override it.")
  @Nullable Path config;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  @Nullable String seed;

  @Option(names = "--matches", paramLabel = "N", description = "How many matches. Default: 1.")
  @Nullable String matches;

  @Option(
      names = "--first-match",
      paramLabel = "K",
      description = "The number of the first match. Default: 0.")
  @Nullable String firstMatch;

  @Option(names = "--players", paramLabel = "N", description = "From 2 to 10000. Default: 100.")
  @Nullable String players;

  @Option(names = "--model", paramLabel = "MODEL", description = "Default: paper.")
  @Nullable String model;

  @Option(
      names = "--map",
      paramLabel = "DIR",
      description = "A map pack from 'heatmap'. Default: the built-in map.")
  @Nullable String map;

  @Option(
      names = "--format",
      paramLabel = "LIST",
      description = "Any of parquet, csv, fortnitetraces, with commas. Default: parquet.")
  List<String> formats = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "movement",
      description = "Skip packets and all that is made from them.")
  @Nullable String only;

  @Option(
      names = "--leave-after",
      paramLabel = "DURATION",
      description = "Spectators leave after this long. Default: they stay.")
  @Nullable String leaveAfter;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Any setting that 'config' prints, by its dotted key. Repeatable.")
  Map<String, String> settings = new LinkedHashMap<>();

  Scenario load() {
    List<Node> flags = new ArrayList<>();
    settings.forEach((key, value) -> flags.add(Documents.setting("--set", key, value)));
    add(flags, "--seed", "seed", seed);
    add(flags, "--matches", "matches", matches);
    add(flags, "--first-match", "first_match", firstMatch);
    add(flags, "--players", "players", players);
    add(flags, "--model", "model", model);
    add(flags, "--map", "map", map);
    add(flags, "--format", "format", formats.isEmpty() ? null : String.join(",", formats));
    add(flags, "--only", "only", only);
    add(flags, "--leave-after", "spectators.leave_after_s", leaveAfter);
    return ScenarioLoader.load(config, flags);
  }

  private static void add(List<Node> flags, String flag, String key, @Nullable String value) {
    if (value != null) {
      flags.add(Documents.plainSetting(flag, key, value));
    }
  }
}
