package org.stormtrace.bundle.store;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.bundle.parquet.BackgroundParquet;
import org.stormtrace.bundle.table.BackgroundCsv;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Service;

/** The background table of a bundle, or of what the {@code background} command wrote. */
public final class StoredBackground implements Background {
  private final StoredFolder stored;
  private final List<Service> services;

  public StoredBackground(StoredFolder stored) {
    this.stored = stored;
    this.services =
        stored
            .manifest()
            .find("background")
            .map(list -> Binder.readList(list, Service.class))
            .orElse(List.of());
    if (services.isEmpty()
        && (stored.files().contains(BackgroundParquet.FILE)
            || stored.files().contains(BackgroundCsv.FILE))) {
      throw stored.manifest().error("lists a background table, but no source under 'background'");
    }
  }

  /** Opens a folder with a {@code manifest.json}. */
  public static StoredBackground open(Path folder) {
    return new StoredBackground(new StoredFolder(folder));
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
    if (stored.files().contains(BackgroundParquet.FILE)) {
      return BackgroundParquet.read(stored.verified(BackgroundParquet.FILE), services);
    }
    if (!stored.files().contains(BackgroundCsv.FILE)) {
      throw new BadInputException(
          stored.path()
              + ": has no background table; make it again with parquet or csv in --format");
    }
    return BackgroundCsv.read(verifiedCsv(), services);
  }

  Path verifiedCsv() {
    Path csv = stored.path().resolve(BackgroundCsv.FILE);
    return stored.verified(
        BackgroundCsv.FILE,
        out ->
            BackgroundWriter.drain(
                BackgroundCsv.read(csv, services),
                List.of(new BackgroundCsv(services, out)),
                timeUs -> {}));
  }
}
