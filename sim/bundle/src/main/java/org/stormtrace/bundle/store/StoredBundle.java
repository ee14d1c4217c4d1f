package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.Trace;
import org.stormtrace.bundle.export.PayloadSink;
import org.stormtrace.bundle.parquet.PacketParquet;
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
public final class StoredBundle implements Trace {
  private final Path folder;
  private final Node manifest;
  private final StoredFolder stored;
  private final long seed;
  private final int index;
  private @Nullable MatchRecord record;

  private StoredBundle(StoredFolder stored) {
    this.stored = stored;
    this.folder = stored.path();
    this.manifest = stored.manifest();
    ManifestChecks.checkManifest(folder.resolve(Bundles.MANIFEST), manifest);
    this.seed = Binder.readLong(manifest.get("seed"));
    this.index = Binder.readInt(manifest.get("match"));
  }

  /** Opens one bundle, a folder with a {@code manifest.json}. */
  public static StoredBundle open(Path folder) {
    return new StoredBundle(new StoredFolder(folder));
  }

  /** The copy of the model by its name, if the bundle has one. */
  public Map<String, byte[]> modelFiles() {
    return stored.files().contains(Bundles.MODEL)
        ? Map.of(
            Bundles.MODEL,
            TextFiles.readBytes(stored.verified(Bundles.MODEL), Documents.MAX_JSON_BYTES))
        : Map.of();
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
        stored.files().stream().filter(name -> name.startsWith(Bundles.MAP_FOLDER + "/")).toList();
    // The pack's identity covers all that its table holds, but not its names or its picture.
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

  MatchRecord uncheckedRecord() {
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
              + folder.resolve(Bundles.MANIFEST)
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

  Path verifiedCsv() {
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
