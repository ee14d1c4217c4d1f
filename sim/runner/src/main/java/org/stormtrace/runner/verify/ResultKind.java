package org.stormtrace.runner.verify;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredFolder;
import org.stormtrace.bundle.store.StoredTables;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.runner.campaign.CampaignFile;
import org.stormtrace.runner.campaign.CampaignPlan;
import org.stormtrace.runner.campaign.Summary;
import org.stormtrace.runner.fleet.FleetFile;
import org.stormtrace.runner.fleet.FleetTables;
import org.stormtrace.runner.study.Stamps;
import org.stormtrace.runner.study.StudyPlan;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.study.result.StudyTables;

/** The kinds of folder that can be verified. Each has its own index, and its own versions. */
enum ResultKind {
  /**
   * A bundle or a background run. Their manifest tells which, and so which versions it may have.
   */
  TRACE(Bundles.MANIFEST) {
    @Override
    StoredFolder open(Path index) {
      return StoredTables.open(index.resolveSibling("")).folder();
    }

    @Override
    boolean lostIndex(Path folder) {
      return Bundles.lostManifest(folder);
    }

    @Override
    boolean isOnlyRestyled(Path folder, String fileName) {
      return StoredTables.open(folder).isOnlyRestyled(fileName);
    }

    @Override
    void read(StoredFolder stored, Consumer<Path> reporter) {
      TraceReading.read(stored, reporter);
    }
  },

  STUDY(StudyFile.NAME) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, StudyFormat.NEWEST.version(), "");
    }

    @Override
    boolean lostIndex(Path folder) {
      return holdsAllButIndex(folder, StudyTables.FILES);
    }

    @Override
    void read(StoredFolder stored, Consumer<Path> reporter) {
      StudyTables.FILES.forEach(stored::checksumOf);
      if (Stamps.read(stored.manifest()).isEmpty()) {
        StudyPlan unused =
            StudyPlan.load(stored.path().resolve(indexName), List.of(), Plugins.NONE);
      }
      reporter.accept(stored.path());
    }
  },

  CAMPAIGN(CampaignFile.NAME) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, CampaignFile.NEWEST_VERSION, "");
    }

    @Override
    boolean lostIndex(Path folder) {
      // Users have tables of that name too.
      return holdsAllButIndex(folder, List.of(Summary.FILE, ".lock"));
    }

    @Override
    boolean isOnlyRestyled(Path folder, String fileName) {
      if (fileName.equals(Summary.FILE)) {
        Summary unused = Summary.read(folder);
      }
      return fileName.equals(Summary.FILE);
    }

    @Override
    void read(StoredFolder stored, Consumer<Path> reporter) {
      Summary summary = Summary.read(stored.path());
      if (summary.outline().plugins().isEmpty()) {
        CampaignPlan unused =
            CampaignPlan.load(stored.path().resolve(indexName), List.of(), Plugins.NONE);
      }
      if (!summary.rows().isEmpty()) {
        reporter.accept(stored.path());
      }
    }
  },

  FLEET(FleetFile.NAME) {
    @Override
    StoredFolder open(Path index) {
      return FleetFile.open(index);
    }

    @Override
    boolean lostIndex(Path folder) {
      return holdsAllButIndex(folder, List.of(FleetTables.LOAD_FILE, FleetTables.MATCHES_FILE));
    }

    @Override
    void read(StoredFolder stored, Consumer<Path> reporter) {
      stored.checksumOf(FleetTables.MATCHES_FILE);
      reporter.accept(stored.path());
    }
  },
  ROUNDS(Rounds.INDEX) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, Rounds.FORMAT_VERSION, "");
    }

    /** Rounds need none: the real ones have no index. */
    @Override
    boolean lostIndex(Path folder) {
      return false;
    }

    @Override
    void read(StoredFolder stored, Consumer<Path> reporter) {
      Rounds.checkIndex(stored.path().resolve(indexName));
    }
  },

  MAP_PACK(MapPack.INDEX) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, MapPack.FORMAT_VERSION, "");
    }

    @Override
    boolean lostIndex(Path folder) {
      return holdsAllButIndex(folder, List.of(MapPack.ISLAND, MapPack.HEAT, MapPack.PLACES));
    }

    @Override
    void read(StoredFolder stored, Consumer<Path> reporter) {
      MapPack unused = MapPack.read(stored.path());
    }
  };

  final String indexName;

  ResultKind(String indexName) {
    this.indexName = indexName;
  }

  /** The kind whose index has this file's name. */
  static Optional<ResultKind> of(Path index) {
    return Stream.of(values()).filter(kind -> index.endsWith(kind.indexName)).findFirst();
  }

  static List<String> indexNames() {
    return Stream.of(values()).map(kind -> kind.indexName).toList();
  }

  /** Reads an index, and refuses one of a version that this release does not know. */
  abstract StoredFolder open(Path index);

  /**
   * Whether a folder has the files of this kind but no index, as after a copy that was cut short.
   */
  abstract boolean lostIndex(Path folder);

  /**
   * Refuses what the commands would that read this kind or, if that takes none of its user's code,
   * that make it again. {@code reporter} makes its page.
   */
  abstract void read(StoredFolder stored, Consumer<Path> reporter);

  /**
   * Whether a file whose bytes have changed is a table that still says what was written. A reader's
   * {@code BadInputException} also means that it does not.
   */
  boolean isOnlyRestyled(Path folder, String fileName) {
    return false;
  }

  final boolean holdsAllButIndex(Path folder, List<String> names) {
    return !Files.exists(folder.resolve(indexName))
        && names.stream().map(folder::resolve).allMatch(Files::exists);
  }
}
