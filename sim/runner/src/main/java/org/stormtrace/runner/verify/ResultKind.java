package org.stormtrace.runner.verify;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredFolder;
import org.stormtrace.bundle.store.StoredTables;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.runner.campaign.CampaignFile;
import org.stormtrace.runner.campaign.Summary;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudyFormat;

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
    boolean isOnlyRestyled(Path folder, String fileName) {
      return StoredTables.open(folder).isOnlyRestyled(fileName);
    }
  },

  STUDY(StudyFile.NAME) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, StudyFormat.NEWEST.version(), "");
    }
  },

  CAMPAIGN(CampaignFile.NAME) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, CampaignFile.NEWEST_VERSION, "");
    }

    @Override
    boolean isOnlyRestyled(Path folder, String fileName) {
      if (fileName.equals(Summary.FILE)) {
        Summary unused = Summary.read(folder);
      }
      return fileName.equals(Summary.FILE);
    }
  },

  ROUNDS(Rounds.INDEX) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, Rounds.FORMAT_VERSION, "");
    }
  },

  MAP_PACK(MapPack.INDEX) {
    @Override
    StoredFolder open(Path index) {
      return new StoredFolder(index, MapPack.FORMAT_VERSION, "");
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
   * Whether a file whose bytes have changed is a table that still says what was written. A reader's
   * {@code BadInputException} also means that it does not.
   */
  boolean isOnlyRestyled(Path folder, String fileName) {
    return false;
  }
}
