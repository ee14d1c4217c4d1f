package org.stormtrace.experiment.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.experiment.scenario.Recipes;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.runner.scenario.ChosenSource;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.ResolvedScenario;
import org.stormtrace.runner.scenario.Settings;

/** Gathers copies of the files that scenarios name, so that they can be run elsewhere. */
public final class Inputs {
  public static final String FOLDER = ResultKind.CAMPAIGN.copiesFolder();

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final Map<String, String> pathsByChecksum = new HashMap<>();

  /** By path, relative to the file that is to hold the settings. */
  public SortedMap<String, byte[]> files() {
    return Collections.unmodifiableSortedMap(files);
  }

  /** Every setting of a scenario and its study, naming the copies in place of the originals. */
  public Map<String, @Nullable Object> resolve(ResolvedScenario scenario, StudyPlan study) {
    Settings settings = scenario.settings();
    Map<String, @Nullable Object> all = new LinkedHashMap<>(settings.stored());
    String model = scenario.model().storedName();
    all.put(
        "model",
        Model.isBuiltIn(model)
            ? model
            : file(Path.of(settings.model()), scenario.model().text().getBytes(UTF_8)));
    MapPack map = scenario.map();
    all.put(
        "map",
        Bundles.carries(map)
            ? add(map.name(), map.sha256(), "/", map.files())
            : Settings.BUILT_IN_MAP);
    all.put("background", scenario.sources().stream().map(Inputs::shortest).toList());
    all.put(StudyPlan.SECTION, study.settingsWithCopies(this::file));
    return all;
  }

  private static Object shortest(ChosenSource source) {
    return source.model().equals(ChosenSource.FITTED)
        ? source.resolved()
        : Recipes.spec(Documents.of(source.resolved()));
  }

  /** Keeps a file's content, and gives the copy's path. */
  public String file(Path original, byte[] content) {
    return add(String.valueOf(original.getFileName()), Sha256.of(content), "", Map.of("", content));
  }

  private String add(String name, String checksum, String separator, Map<String, byte[]> content) {
    String path = pathsByChecksum.get(checksum);
    if (path == null) {
      path = FOLDER + ResultStore.safeName(name);
      for (int copy = 2;
          pathsByChecksum.values().stream().anyMatch(path::equalsIgnoreCase);
          copy++) {
        path = FOLDER + ResultStore.safeName(copy + "-" + name);
      }
      pathsByChecksum.put(checksum, path);
      for (Map.Entry<String, byte[]> file : content.entrySet()) {
        files.put(path + separator + file.getKey(), file.getValue());
      }
    }
    return path;
  }
}
