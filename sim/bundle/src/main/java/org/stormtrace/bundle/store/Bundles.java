package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.mapdata.pack.MapPack;

/** Finds bundles, and names their files. */
public final class Bundles {
  public static final String MANIFEST = ResultKind.BUNDLE.indexName();

  /** Where a bundle keeps its copy of a map pack that is not the built-in one. */
  public static final String MAP_FOLDER = "map";

  /** Where a bundle keeps its copy of a model that is not built in. */
  public static final String MODEL = "model.json";

  static final String HEAT_TABLE = MAP_FOLDER + "/heat.csv";

  private Bundles() {}

  /** The bundle at a path, or all bundles directly inside it in order; there is at least one. */
  public static List<Path> find(Path path) {
    Path folder = ResultStore.folderAt(path);
    boolean isOne = ResultStore.has(folder, ResultKind.BUNDLE);
    List<Path> bundles = isOne ? List.of(folder) : ResultStore.inside(folder, ResultKind.BUNDLE);
    if (!isOne) {
      checkNoneLost(folder);
    }
    if (bundles.isEmpty()) {
      throw new BadInputException(
          "%s: holds no bundle (a folder with %s); 'stormtrace simulate' makes them"
              .formatted(path, MANIFEST));
    }
    return bundles;
  }

  /** The name of a match's folder. */
  public static String folderName(int index) {
    return String.format(Locale.ROOT, "match-%06d", index);
  }

  /** Whether a bundle holds a copy of this map. Only the built-in map is not copied. */
  public static boolean carries(MapPack map) {
    return !map.sha256().equals(MapPack.builtIn().sha256());
  }

  /** The bundles that some paths name, each once, in the order given. */
  public static List<Path> findAll(List<Path> paths) {
    Set<Path> seen = new HashSet<>();
    return paths.stream()
        .flatMap(path -> find(path).stream())
        .filter(folder -> seen.add(ResultStore.identity(folder)))
        .toList();
  }

  /** Skipping a match that has lost its manifest would silently change a result. */
  private static void checkNoneLost(Path folder) {
    List<Path> candidates = new ArrayList<>(ResultStore.subfolders(folder));
    candidates.add(0, folder);
    for (Path match : candidates) {
      if (ResultKind.BUNDLE.lostIndex(match)) {
        throw new BadInputException(
            match + ": has no " + MANIFEST + "; restore it, or move the folder away");
      }
    }
  }
}
