package org.stormtrace.mapdata.pack;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Check;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Resources;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;

/**
 * A map as a folder of files: {@code map.json}, the island, the heat grid, the points of interest
 * and, optionally, a picture.
 *
 * <p>Packs may be edited or made by hand, so their content is checked and their checksums are not.
 *
 * <p>{@code map.json} needs only {@code format_version}, {@code name} and {@code width_m}. The
 * island must lie within the map's square, cover at least 0.1% of it, and may have holes. A point
 * of interest may have the properties {@code x_m} and {@code y_m}, which give the point that stands
 * for it. That point must lie inside the outline and on the island. A pack's JSON files may have 2
 * MiB each, and its other files 16 MiB.
 */
public final class MapPack {
  public static final int FORMAT_VERSION = ResultKind.MAP_PACK.newestVersion();
  public static final String INDEX = ResultKind.MAP_PACK.indexName();
  public static final String ISLAND = "island.geojson";
  public static final String HEAT = "heat.csv";
  public static final String PLACES = "points-of-interest.geojson";
  public static final String PICTURE = "heatmap.png";
  public static final double MIN_WIDTH_M = 100;
  public static final double MAX_WIDTH_M = 100_000;

  private static final int MAX_JSON_BYTES = 2 << 20;
  private static final int MAX_FILE_BYTES = 16 << 20;

  private final SortedMap<String, byte[]> files;
  private final String name;
  private final GameMap map;
  private @Nullable String sha256;

  /**
   * @param prefix what errors put before a file's name
   * @param checkShapes false only for the built-in pack, which a test checks instead of every run
   */
  private MapPack(String prefix, SortedMap<String, byte[]> files, boolean checkShapes) {
    this.files = files;
    Node index = json(prefix, INDEX);
    name = index.get("name").text();
    Node width = index.get("width_m");
    double widthM = GeoJson.number(width);
    Check.range(widthM, MIN_WIDTH_M, MAX_WIDTH_M, width::error);
    GeoJson shapes = new GeoJson(widthM, checkShapes);
    Area island = shapes.island(json(prefix, ISLAND));
    map =
        new GameMap(
            widthM,
            island,
            HeatTable.read(prefix + HEAT, requireNonNull(files.get(HEAT)), widthM),
            shapes.places(json(prefix, PLACES), island));
  }

  /**
   * The island of March 2018, computed from real rounds. To make it again, run {@code heatmap} on
   * the 594 Fortnite rounds with their mask, and with the name and the credit of its {@code
   * map.json}.
   */
  public static MapPack builtIn() {
    return BuiltIn.PACK;
  }

  /** Reads and checks the pack in a folder. */
  public static MapPack read(Path folder) {
    Path index = folder.resolve(INDEX);
    if (!ResultStore.has(folder, ResultKind.MAP_PACK)) {
      String cause =
          Files.isDirectory(folder)
              ? "has no " + INDEX
              : Files.exists(folder) ? "is a file" : "no such folder";
      throw new BadInputException(
          "%s: %s; a map pack is a folder as 'stormtrace heatmap' or 'stormtrace map' writes it"
              .formatted(folder, cause));
    }
    SortedMap<String, byte[]> files = new TreeMap<>();
    byte[] indexBytes = TextFiles.readBytes(index, MAX_JSON_BYTES);
    files.put(INDEX, indexBytes);
    // The version comes first: a newer pack may have other files.
    Node version =
        Documents.parse(index.toString(), TextFiles.decode(index, indexBytes))
            .get("format_version");
    Product.checkFormatVersion(index, Binder.readInt(version), FORMAT_VERSION);
    for (String name : List.of(ISLAND, HEAT, PLACES, PICTURE)) {
      Path file = folder.resolve(name);
      if (!name.equals(PICTURE) || Files.exists(file)) {
        files.put(
            name,
            TextFiles.readBytes(file, name.endsWith("json") ? MAX_JSON_BYTES : MAX_FILE_BYTES));
      }
    }
    return of(folder, files);
  }

  /** Checks and opens the files that are, or will be, in {@code folder}. */
  public static MapPack of(Path folder, SortedMap<String, byte[]> files) {
    String indexPath = folder.resolve(INDEX).toString();
    return new MapPack(indexPath.substring(0, indexPath.length() - INDEX.length()), files, true);
  }

  public GameMap map() {
    return map;
  }

  public String name() {
    return name;
  }

  /**
   * The pack's identity: a hash of every number in {@link #map}. The name, the picture and the way
   * a file was saved do not count.
   */
  public synchronized String sha256() {
    // Not at start-up: hashing is several times quicker once the JVM has compiled it.
    if (sha256 == null) {
      sha256 = MapIdentity.of(map);
    }
    return sha256;
  }

  /** A copy of the pack's files by name, {@code map.json} included, as they were read. */
  public SortedMap<String, byte[]> files() {
    SortedMap<String, byte[]> copy = new TreeMap<>();
    files.forEach((file, bytes) -> copy.put(file, bytes.clone()));
    return copy;
  }

  private Node json(String prefix, String file) {
    return Documents.parse(
        prefix + file, TextFiles.decode(prefix + file, requireNonNull(files.get(file))));
  }

  private static final class BuiltIn {
    static final MapPack PACK = load();

    private static MapPack load() {
      SortedMap<String, byte[]> files = new TreeMap<>();
      for (String name : List.of(INDEX, ISLAND, HEAT, PLACES, PICTURE)) {
        files.put(name, Resources.bytes(GameMap.class, "builtin/" + name));
      }
      return new MapPack("built-in ", files, false);
    }
  }
}
