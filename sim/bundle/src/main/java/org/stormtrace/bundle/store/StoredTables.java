package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.layout.Versions;
import org.stormtrace.bundle.table.CanonicalCsv;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.background.Service;

/** A folder with a {@code manifest.json}, and the tables of the format version that it names. */
public record StoredTables(StoredFolder folder, Layout layout) {
  /** Opens a bundle or a background run. */
  public static StoredTables open(Path folder) {
    StoredFolder stored = StoredFolder.open(ResultKind.BUNDLE, folder);
    Versions versions =
        stored.kind() == ResultKind.BUNDLE ? Versions.BUNDLE : Versions.BACKGROUND_RUN;
    return new StoredTables(stored, versions.layout(stored.formatVersion()));
  }

  /** Whether the manifest lists this table, in either format. */
  boolean has(Table table) {
    return hasParquet(table) || folder.files().contains(table.csvFile());
  }

  boolean hasParquet(Table table) {
    return folder.files().contains(table.parquetFile());
  }

  Path verifiedParquet(Table table) {
    return folder.verified(table.parquetFile());
  }

  /** Refuses a CSV table that does not say what was written, in whatever style. */
  void verifyCsv(Table table) {
    folder.verified(
        table.csvFile(),
        out -> {
          List<String> sources =
              StoredService.listedIn(folder.manifest()).stream().map(Service::name).toList();
          CanonicalCsv.copy(table, folder.path(), sources, out);
        });
  }

  /** Whether a file whose bytes have changed is a table that still says what was written. */
  public boolean isOnlyRestyled(String fileName) {
    Optional<Table> table =
        layout.tables().stream().filter(known -> known.csvFile().equals(fileName)).findFirst();
    try {
      if (fileName.equals(Bundles.HEAT_TABLE)) {
        MapPack unused = new StoredBundle(this).mapPack();
        return true;
      }
      table.ifPresent(this::verifyCsv);
      return table.isPresent();
    } catch (BadInputException e) {
      return false;
    }
  }
}
