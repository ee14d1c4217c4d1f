package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.parquet.PacketTableIn;
import org.stormtrace.bundle.table.PacketCsv;
import org.stormtrace.bundle.table.RecordReader;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.world.MatchRecord;

/**
 * A stored match, with all that stormtrace's own commands need of it. Its tables are read and
 * checked by the layout of its own format version.
 */
public final class StoredBundle implements MatchTrace {
  private final Path folder;
  private final Node manifest;
  private final StoredTables tables;
  private final StoredFolder stored;
  private final long seed;
  private final int index;
  private @Nullable MatchRecord record;

  StoredBundle(StoredTables tables) {
    this.tables = tables;
    this.stored = tables.folder();
    this.folder = stored.path();
    this.manifest = stored.manifest();
    ManifestChecks.checkManifest(folder.resolve(Bundles.MANIFEST), manifest);
    this.seed = Binder.readLong(manifest.get("seed"));
    this.index = Binder.readInt(manifest.get("match"));
  }

  /** Opens one bundle, a folder with a {@code manifest.json}. */
  public static StoredBundle open(Path folder) {
    return new StoredBundle(StoredTables.open(folder));
  }

  /** The copy of the model by its name, if the bundle has one. */
  Map<String, byte[]> modelFiles() {
    return modelFile()
        .map(file -> Map.of(Bundles.MODEL, TextFiles.readBytes(file, Documents.MAX_JSON_BYTES)))
        .orElse(Map.of());
  }

  /** Each file's SHA-256 by name, as the manifest has it. */
  Map<String, String> checksums() {
    return stored.checksums();
  }

  boolean hasIndexChecksum() {
    return IndexChecksum.isIn(manifest);
  }

  Layout layout() {
    return tables.layout();
  }

  public Path folder() {
    return folder;
  }

  public int formatVersion() {
    return layout().version();
  }

  /** The release that made the match. */
  public String productVersion() {
    return manifest.get("product_version").text();
  }

  /** The {@code name} and {@code sha256} of the map, as the manifest has them. */
  public Node mapEntry() {
    return manifest.get("map");
  }

  /** The bundle's copy of its model, unless that is a built-in one. */
  public Optional<Path> modelFile() {
    return stored.files().contains(Bundles.MODEL)
        ? Optional.of(stored.verified(Bundles.MODEL))
        : Optional.empty();
  }

  /** The plug-ins that had a part in the match. */
  public List<PluginStamp> plugins() {
    return PluginStamp.listedIn(stored.manifest());
  }

  /** The scenario that made the match, with the keys and names of its format version. */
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

  /** The map on which the match was played. */
  public MapPack mapPack() {
    List<String> own =
        stored.files().stream().filter(name -> name.startsWith(Bundles.MAP_FOLDER + "/")).toList();
    // The map's own checksum covers the heat values in any style of CSV, so only the other files
    // need theirs. If the map differs, the heat table's checksum names the file at fault.
    own.stream().filter(name -> !name.equals(Bundles.HEAT_TABLE)).forEach(stored::verified);
    MapPack map =
        own.isEmpty() ? MapPack.builtIn() : MapPack.read(folder.resolve(Bundles.MAP_FOLDER));
    if (own.contains(Bundles.HEAT_TABLE)
        && !map.sha256().equals(manifest.get("map").get("sha256").text())) {
      stored.verified(Bundles.HEAT_TABLE);
    }
    ManifestChecks.checkMap(manifest, map);
    return map;
  }

  @Override
  public synchronized MatchRecord record() {
    if (record == null) {
      layout().recordTables().forEach(tables::verifyCsv);
      record = RecordReader.read(folder, layout(), manifest);
    }
    return record;
  }

  @Override
  public boolean hasPackets() {
    return tables.has(layout().packets());
  }

  /** Refuses a bundle without a packet table, and says how to make one. */
  public void checkHasPackets() {
    if (!hasPackets()) {
      throw new BadInputException(
          folder
              + ": has no packet table; make the match again with one: stormtrace simulate --config"
              + " "
              + folder.resolve(Bundles.MANIFEST)
              + " --only all --format parquet --out DIR");
    }
  }

  @Override
  public void packets(PacketSink sink) {
    checkHasPackets();
    Table table = layout().packets();
    if (tables.hasParquet(table)) {
      PacketTableIn.read(table, tables.verifiedParquet(table), record(), sink);
    } else {
      tables.verifyCsv(table);
      PacketCsv.read(table, folder, record(), sink);
    }
  }

  @Override
  public OptionalDouble tickHz() {
    return StoredTickRate.of(scenario(), model -> modelFile().map(Documents::read));
  }

  @Override
  public Background background() {
    return new StoredBackground(tables);
  }
}
