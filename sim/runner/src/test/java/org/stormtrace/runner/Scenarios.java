package org.stormtrace.runner;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.ScenarioInput;
import org.stormtrace.runner.scenario.ScenarioLoader;

/** Scenarios from YAML, and maps for them. */
public final class Scenarios {
  private Scenarios() {}

  /** Each setting is KEY=VALUE. */
  public static List<Node> flags(String... settings) {
    return Stream.of(settings)
        .map(setting -> setting.split("=", 2))
        .map(parts -> Documents.setting("test", parts[0], parts[1]))
        .toList();
  }

  public static ResolvedScenario of(String yaml, Plugin... plugins) {
    return ScenarioLoader.load(
        ScenarioInput.of(Documents.parse("s.yaml", yaml), List.of()), Plugins.of(List.of(plugins)));
  }

  /** Writes a map pack whose island is a square with a lake, and gives its folder. */
  public static String squareMap(Path parent, int widthM) throws IOException {
    Path folder = Files.createDirectories(parent.resolve("square-" + widthM));
    Files.writeString(
        folder.resolve("map.json"),
        "{\"format_version\": 1, \"name\": \"square\", \"width_m\": " + widthM + "}");
    Files.writeString(
        folder.resolve("island.geojson"),
        "{\"type\": \"Polygon\", \"coordinates\": [%s, %s]}"
            .formatted(ring(widthM / 20, widthM * 19 / 20), ring(widthM / 4, widthM * 2 / 5)));
    Files.writeString(
        folder.resolve("points-of-interest.geojson"),
        "{\"type\": \"FeatureCollection\", \"features\": []}");
    Files.writeString(folder.resolve("heat.csv"), "y_m,%1$s\n%1$s,1\n".formatted(widthM / 2));
    return folder.toString();
  }

  private static String ring(int fromM, int toM) {
    return "[[%1$s,%1$s], [%2$s,%1$s], [%2$s,%2$s], [%1$s,%2$s], [%1$s,%1$s]]"
        .formatted(fromM, toM);
  }
}
