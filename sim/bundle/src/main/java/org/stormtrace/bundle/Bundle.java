package org.stormtrace.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.LineEnds;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.PayloadSink;
import org.stormtrace.bundle.parquet.PacketParquet;
import org.stormtrace.bundle.store.BundleIntegrity;
import org.stormtrace.bundle.store.Manifest;
import org.stormtrace.bundle.store.StoredBackground;
import org.stormtrace.bundle.store.StoredFolder;
import org.stormtrace.bundle.table.PacketCsv;
import org.stormtrace.bundle.table.RecordReader;
import org.stormtrace.bundle.table.RecordTable;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.MatchRecord;

/**
 * A stored match. Every table is checked against the manifest as it is read; a CSV table that was
 * only saved again in another style passes, since its content is what is compared.
 */
public final class Bundle implements Trace {
  public static final String MANIFEST = "manifest.json";

  /** Where a bundle keeps its copy of a map pack that is not the built-in one. */
  public static final String MAP_FOLDER = "map";

  /** Where a bundle keeps its copy of a model that is not built in. */
  public static final String MODEL = "model.json";

  public static final String HEAT_TABLE = MAP_FOLDER + "/heat.csv";

  private final Path folder;
  private final Node manifest;
  private final StoredFolder stored;
  private final long seed;
  private final int index;
  private @Nullable MatchRecord record;

  private Bundle(StoredFolder stored) {
    this.stored = stored;
    this.folder = stored.path();
    this.manifest = stored.manifest();
    checkManifest(folder.resolve(MANIFEST), manifest);
    this.seed = Binder.readLong(manifest.get("seed"));
    this.index = Binder.readInt(manifest.get("match"));
  }

  /** Opens one bundle, a folder with a {@code manifest.json}. */
  public static Bundle open(Path folder) {
    return new Bundle(new StoredFolder(folder));
  }

  /** The bundle at a path, or all bundles directly inside it in order; there is at least one. */
  public static List<Path> find(Path path) {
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

  /** Refuses a document that is not a manifest of a version that this release reads. */
  public static void checkManifest(Path file, Node manifest) {
    if (manifest.find("scenario").isEmpty() || manifest.find("match").isEmpty()) {
      throw new BadInputException(file + ": not the manifest of a match");
    }
    Product.checkFormatVersion(
        file, Binder.readInt(manifest.get("format_version")), Manifest.FORMAT_VERSION);
    // A manifest has no checksum of its own, but it says these twice.
    checkSame(manifest.get("seed"), manifest.get("scenario"), "seed");
    checkSame(manifest.get("match"), manifest.get("scenario"), "first_match");
  }

  private static void checkSame(Node value, Node scenario, String key) {
    if (Binder.readLong(value) != Binder.readLong(scenario.get(key))) {
      throw value.error(
          "damaged or edited: it differs from scenario."
              + key
              + "; to change a setting, give its flag");
    }
  }

  /** Refuses a model beside a manifest that is not the one that it lists. */
  public static void checkModel(Path manifestFile, Node manifest) {
    Path model = manifestFile.resolveSibling(MODEL);
    String expected = manifest.get("files").get(MODEL).text();
    if (!Sha256.of(model).equals(expected) && !LineEnds.onlyChanged(model, expected)) {
      throw new BadInputException(
          model
              + ": damaged or edited: it does not match its checksum in "
              + manifestFile
              + "; to use it anyway, name it with --model");
    }
  }

  /** The copy of the model by its name, if the bundle has one. */
  public Map<String, byte[]> modelFiles() {
    return stored.files().contains(MODEL)
        ? Map.of(MODEL, TextFiles.readBytes(stored.verified(MODEL), Documents.MAX_JSON_BYTES))
        : Map.of();
  }

  /** Refuses a map pack that is not the one that a manifest names. */
  public static void checkMap(Node manifest, MapPack map) {
    Node expected = manifest.get("map").get("sha256");
    if (!expected.text().equals(map.sha256())) {
      throw expected.error(
          "the match was made on another map than the pack "
              + Names.quote(map.name())
              + " as it is now");
    }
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
    paths.forEach(BundleIntegrity::checkNoneLost);
    return paths.stream()
        .flatMap(path -> find(path).stream())
        .filter(folder -> seen.add(identity(folder)))
        .toList();
  }

  /** A path that is the same for all names of one folder. */
  public static Path identity(Path folder) {
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      return folder.toAbsolutePath().normalize();
    }
  }

  /** Each file's SHA-256 by name, as the manifest has it. */
  public Map<String, String> checksums() {
    return stored.checksums();
  }

  public Path folder() {
    return folder;
  }

  /** The release that made the match. */
  public String productVersion() {
    return manifest.get("product_version").text();
  }

  /** The plug-ins that had a part in the match. */
  public List<PluginStamp> plugins() {
    return stored.manifest().find("plugins").map(Node::items).orElse(List.of()).stream()
        .map(item -> Binder.read(item, PluginStamp.class))
        .toList();
  }

  /** The scenario that made the match. */
  public Node scenario() {
    return manifest.get("scenario");
  }

  @Override
  public long seed() {
    return seed;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public MapPack mapPack() {
    List<String> own =
        stored.files().stream().filter(name -> name.startsWith(MAP_FOLDER + "/")).toList();
    // The pack's identity covers all that its table holds, but not its names or its picture.
    own.stream().filter(name -> !name.equals(HEAT_TABLE)).forEach(stored::verified);
    MapPack map = own.isEmpty() ? MapPack.builtIn() : MapPack.read(folder.resolve(MAP_FOLDER));
    if (own.contains(HEAT_TABLE)
        && !map.sha256().equals(manifest.get("map").get("sha256").text())) {
      stored.verified(HEAT_TABLE);
    }
    checkMap(manifest, map);
    return map;
  }

  @Override
  public synchronized MatchRecord record() {
    if (record == null) {
      MatchRecord read;
      try {
        read = uncheckedRecord();
      } catch (BadInputException e) {
        throw BundleIntegrity.blamed(stored, e);
      }
      for (RecordTable table : RecordTable.values()) {
        stored.verified(table.fileName, out -> table.write(read, out));
      }
      record = read;
    }
    return record;
  }

  public MatchRecord uncheckedRecord() {
    return RecordReader.read(folder, manifest);
  }

  @Override
  public boolean hasPackets() {
    return stored.files().contains(PacketParquet.FILE) || stored.files().contains(PacketCsv.FILE);
  }

  /** Refuses a bundle without a packet table, and says how to make one. */
  public void checkHasPackets() {
    if (!hasPackets()) {
      throw new BadInputException(
          folder
              + ": has no packet table; make the match again with one: stormtrace simulate --config"
              + " "
              + folder.resolve(MANIFEST)
              + " --only all --format parquet --out DIR");
    }
  }

  @Override
  public void packets(PacketSink sink) {
    checkHasPackets();

    if (stored.files().contains(PacketParquet.FILE)) {
      PacketParquet.read(stored.verified(PacketParquet.FILE), record(), sink);
    } else {
      PacketCsv.read(verifiedCsv(), record(), sink);
    }
  }

  public Path verifiedCsv() {
    return stored.verified(
        PacketCsv.FILE,
        out -> {
          PacketCsv copy = new PacketCsv(out);
          PacketCsv.read(folder.resolve(PacketCsv.FILE), record(), copy);
          copy.finish();
        });
  }

  /** As {@link #packets}, but quicker, since only four columns are read. */
  public void payloads(PayloadSink sink) {
    if (stored.files().contains(PacketParquet.FILE)) {
      PacketParquet.readPayloads(stored.verified(PacketParquet.FILE), record(), sink);
    } else {
      packets(
          batch -> {
            for (int row = 0; row < batch.size(); row++) {
              sink.add(
                  batch.timeUs(row),
                  batch.player(row),
                  batch.direction(row),
                  batch.payloadBytes(row));
            }
          });
    }
  }

  @Override
  public Background background() {
    return new StoredBackground(stored);
  }
}
