package org.stormtrace.bundle.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.bundle.table.BackgroundCsv;
import org.stormtrace.bundle.table.PacketCsv;
import org.stormtrace.bundle.table.RecordTable;
import org.stormtrace.world.MatchRecord;

/** Tells a damaged bundle from one that is whole. */
public final class BundleIntegrity {
  private BundleIntegrity() {}

  /**
   * Whether a folder has a match's name and tables but no manifest, as after a copy that was cut
   * short.
   */
  public static boolean lostManifest(Path folder) {
    return String.valueOf(folder.getFileName()).matches("match-\\d{6}")
        && !Files.exists(folder.resolve(Bundles.MANIFEST))
        && Stream.of(RecordTable.values())
            .anyMatch(table -> Files.exists(folder.resolve(table.fileName)));
  }

  /**
   * Refuses a folder that holds such a match, since passing over it would change a result in
   * silence.
   */
  public static void checkNoneLost(Path folder) {
    Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .sorted()
        .map(folder::resolve)
        .filter(BundleIntegrity::lostManifest)
        .findFirst()
        .ifPresent(
            match -> {
              throw new BadInputException(
                  match + ": has no " + Bundles.MANIFEST + "; restore it, or move the folder away");
            });
  }

  /**
   * Whether a file of a bundle or background run is a table whose reader finds in it what was
   * written.
   */
  public static boolean readsAsWritten(Path folder, String name) {
    try {
      switch (name) {
        case BackgroundCsv.FILE -> StoredBackground.open(folder).verifiedCsv();
        case PacketCsv.FILE -> StoredBundle.open(folder).verifiedCsv();
        case Bundles.HEAT_TABLE -> StoredBundle.open(folder).mapPack();
        default -> {
          return Stream.of(RecordTable.values())
              .filter(table -> table.fileName.equals(name))
              .anyMatch(table -> holds(folder, table));
        }
      }
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  /** A whole table can be found at odds with a damaged one, and then the damaged one is named. */
  public static BadInputException blamed(StoredFolder stored, BadInputException fault) {
    List<String> changed =
        Stream.of(RecordTable.values())
            .map(table -> table.fileName)
            .filter(name -> !stored.isUnchanged(name))
            .toList();
    return changed.size() == 1 && !String.valueOf(fault.getMessage()).contains(changed.get(0))
        ? stored.damaged(changed.get(0))
        : fault;
  }

  private static boolean holds(Path folder, RecordTable table) {
    StoredBundle bundle = StoredBundle.open(folder);
    MatchRecord match = bundle.uncheckedRecord();
    return Sha256.ofWritten(out -> table.write(match, out))
        .equals(bundle.checksums().get(table.fileName));
  }
}
