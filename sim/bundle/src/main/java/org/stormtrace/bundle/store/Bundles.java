package org.stormtrace.bundle.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.mapdata.MapPack;

/** Where bundles lie, and what their parts are called. */
public final class Bundles {
  public static final String MANIFEST = "manifest.json";

  /** Where a bundle keeps its copy of a map pack that is not the built-in one. */
  public static final String MAP_FOLDER = "map";

  /** Where a bundle keeps its copy of a model that is not built in. */
  public static final String MODEL = "model.json";

  static final String HEAT_TABLE = MAP_FOLDER + "/heat.csv";

  private Bundles() {}

  /** The bundle at a path, or all bundles directly inside it in order; there is at least one. */
  public static List<Path> find(Path path) {
    checkNoneLost(path);
    return whole(path);
  }

  /** As {@link #find}, but passes over matches that have lost their manifest. */
  public static List<Path> whole(Path path) {
    if (path.endsWith(MANIFEST) && Files.isRegularFile(path)) {
      return List.of(path.resolveSibling("."));
    }
    if (Files.exists(path.resolve(MANIFEST))) {
      return List.of(path);
    }
    try (Stream<Path> entries = Files.list(path)) {
      List<Path> bundles =
          entries.filter(entry -> Files.exists(entry.resolve(MANIFEST))).sorted().toList();
      if (bundles.isEmpty()) {
        throw new BadInputException(
            path
                + ": holds no bundle (a folder with "
                + MANIFEST
                + "); 'stormtrace simulate' makes them");
      }
      return bundles;
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
  }

  /** The name of a match's folder. */
  public static String folderName(int index) {
    return String.format(Locale.ROOT, "match-%06d", index);
  }

  /**
   * Whether a bundle made on this map holds a copy of it, as it does of all but the built-in one.
   */
  public static boolean carries(MapPack map) {
    return !map.sha256().equals(MapPack.builtIn().sha256());
  }

  /** The bundles that some paths name, each once, in the order given. */
  public static List<Path> findAll(List<Path> paths) {
    Set<Path> seen = new HashSet<>();
    return paths.stream()
        .flatMap(path -> find(path).stream())
        .filter(folder -> seen.add(identity(folder)))
        .toList();
  }

  /**
   * Whether a folder has a match's name and tables but no manifest, as after a copy that was cut
   * short.
   */
  public static boolean lostManifest(Path folder) {
    return String.valueOf(folder.getFileName()).matches("match-\\d{6}")
        && !Files.exists(folder.resolve(MANIFEST))
        && Versions.BUNDLE.newest().recordTables().stream()
            .anyMatch(table -> Files.exists(folder.resolve(table.csvFile())));
  }

  /**
   * Refuses a folder that is or holds such a match, since passing over it would change a result in
   * silence.
   */
  private static void checkNoneLost(Path folder) {
    Stream<Path> inside =
        Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
            .sorted()
            .map(folder::resolve);
    Stream.concat(Stream.of(folder), inside)
        .filter(Bundles::lostManifest)
        .findFirst()
        .ifPresent(
            match -> {
              throw new BadInputException(
                  match + ": has no " + MANIFEST + "; restore it, or move the folder away");
            });
  }

  /** A path that is the same for all names of one folder. */
  public static Path identity(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      return folder.toAbsolutePath().normalize();
    }
  }
}
