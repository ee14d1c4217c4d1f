package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.bundle.parquet.PacketTableIn;
import org.stormtrace.bundle.table.PacketCsv;
import org.stormtrace.bundle.table.RecordReader;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.Encounters;
import org.stormtrace.world.Fight;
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

  /** What made the match, with {@code changes} in place of the stored settings of the same keys. */
  public Provenance provenance(Map<String, Object> changes) {
    Map<String, @Nullable Object> scenario = new LinkedHashMap<>(scenario().entries());
    scenario.putAll(new TreeMap<>(changes));
    Map<String, byte[]> modelFiles =
        modelFile()
            .map(file -> Map.of(Bundles.MODEL, TextFiles.readBytes(file, Documents.MAX_JSON_BYTES)))
            .orElse(Map.of());
    return new Provenance(productVersion(), scenario, mapPack(), modelFiles, plugins());
  }

  /** Each file's SHA-256 by name, as the manifest has it. */
  Map<String, String> checksums() {
    return stored.checksums();
  }

  /** Whether the manifest is of an older format version, or has no checksum of its own. */
  public boolean needsMigration() {
    return formatVersion() < Versions.BUNDLE.newest().version() || !IndexChecksum.isIn(manifest);
  }

  /** The tables of the newest format version that this bundle lacks, or has with fewer columns. */
  List<Table> outdatedTables() {
    return Versions.BUNDLE.newest().recordTables().stream()
        .filter(table -> !layout().recordTables().contains(table))
        .toList();
  }

  /**
   * Refuses to migrate the bundle in place if a file that the new manifest would list is damaged,
   * or if a table that would be rewritten has edits of the user's, such as added columns.
   *
   * @param rewritten the formats that are about to be written again, whose files need no check
   */
  public void checkMigratable(Output rewritten) {
    for (String name : stored.files()) {
      if (rewritten.owns(name)
          || StoredFolder.isUnchanged(stored.present(name), stored.checksumOf(name))) {
        continue;
      }
      if (!tables.isOnlyRestyled(name)) {
        stored.verified(name);
      }
      if (outdatedTables().stream().map(Table::csvFile).anyMatch(name::equals)) {
        throw new Refusal(
            ("%s: was saved again by another program, and migrating the bundle from format"
                    + " version %s would overwrite it")
                .formatted(folder.resolve(name), formatVersion()),
            "export to a new folder with %s",
            Choice.OUTPUT);
      }
    }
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

  /** The plug-ins that took part in the match. */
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
    // The map's checksum covers the heat values in any CSV dialect. The heat table's own checksum
    // only serves to name that file when the map differs.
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
  public List<Fight> encounters() {
    return Encounters.in(
        record(), Binder.readInt(scenario().get("traffic").get("encounter_s"), 0, 3600));
  }

  @Override
  public Background background() {
    return new StoredBackground(tables);
  }
}
