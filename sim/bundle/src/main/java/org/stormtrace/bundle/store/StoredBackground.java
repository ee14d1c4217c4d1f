package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Node;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.bundle.parquet.BackgroundTableIn;
import org.stormtrace.bundle.table.BackgroundCsv;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Service;

/** The background table of a bundle, or of what the {@code background} command wrote. */
public final class StoredBackground implements Background {
  private final StoredTables tables;
  private final Table table;
  private final List<Service> services;

  StoredBackground(StoredTables tables) {
    this.tables = tables;
    this.table = tables.layout().background();
    Node manifest = tables.folder().manifest();
    this.services = StoredService.listedIn(manifest);
    if (services.isEmpty() && tables.has(table)) {
      throw manifest.error("lists a background table, but no source under 'background'");
    }
  }

  /** Opens a folder with a {@code manifest.json}. */
  public static StoredBackground open(Path folder) {
    return new StoredBackground(StoredTables.open(folder));
  }

  @Override
  public List<Service> services() {
    return services;
  }

  @Override
  public BackgroundPackets packets() {
    if (services.isEmpty()) {
      return Background.none().packets();
    }
    Path folder = tables.folder().path();
    if (!tables.has(table)) {
      throw new Refusal(
          folder + ": has no background table",
          "make it again with parquet or csv in %s",
          Choice.FORMATS);
    }
    if (tables.hasParquet(table)) {
      return new BackgroundTableIn(table, tables.verifiedParquet(table), services);
    }
    tables.verifyCsv(table);
    return BackgroundCsv.read(table, folder, services);
  }
}
