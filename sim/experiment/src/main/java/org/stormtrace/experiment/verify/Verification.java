package org.stormtrace.experiment.verify;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.LineEnds;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.campaign.Summary;

/**
 * Checks each index against its own checksum, and each listed file against the index. If an index
 * has no checksum of its own, the whole result is read instead, to find what a command would
 * refuse.
 */
public final class Verification {
  private final List<String> damaged = new ArrayList<>();
  private final List<String> missing = new ArrayList<>();
  private final List<String> restyled = new ArrayList<>();
  private final List<String> unreadable = new ArrayList<>();
  private final Consumer<Path> reporter;
  private long files;

  private Verification(Consumer<Path> reporter) {
    this.reporter = reporter;
  }

  /**
   * What was found.
   *
   * @param restyled files whose bytes changed, but which the readers take to say the same
   * @param unreadable one message for each index or file that could not be checked
   */
  public record Result(
      int folders,
      long files,
      List<String> damaged,
      List<String> missing,
      List<String> unreadable,
      List<String> restyled) {
    public int faults() {
      return damaged.size() + missing.size() + unreadable.size();
    }
  }

  /**
   * Checks the results in and below some folders. An index stands for its folder.
   *
   * @param reporter refuses a bundle, study or campaign of which no page could be made
   */
  public static Result run(List<Path> paths, Consumer<Path> reporter, DoubleConsumer progress) {
    Map<Path, Path> indexes = new LinkedHashMap<>();
    for (Path path : paths) {
      boolean isIndex = !ResultStore.folderAt(path).equals(path);
      List<Path> found = isIndex ? List.of(path) : ResultStore.indexesBelow(path);
      if (found.isEmpty()) {
        String names = String.join(", ", ResultKind.indexNames());
        throw new BadInputException(path + ": holds no results: there is none of " + names);
      }
      found.forEach(index -> indexes.putIfAbsent(ResultStore.identity(index), index));
    }
    Verification all = new Verification(reporter);
    int done = 0;
    for (Path index : indexes.values()) {
      all.notingUnreadable(() -> all.check(index));
      progress.accept((double) ++done / indexes.size());
    }
    return new Result(done, all.files, all.damaged, all.missing, all.unreadable, all.restyled);
  }

  private void check(Path index) {
    if (!Files.exists(index)) {
      missing.add(index.toString());
      return;
    }
    Node content = Documents.readIndex(index);
    if (IndexChecksum.differs(content)) {
      damaged.add(index.toString());
      return;
    }
    int faultsBefore = faults();
    ResultKind kind = ResultKind.of(index, content);
    StoredFolder stored = new StoredFolder(kind, index, content);
    Map<String, String> listed = stored.checksums();
    listed.forEach((name, sha256) -> notingUnreadable(() -> check(kind, index, name, sha256)));
    if (kind == ResultKind.CAMPAIGN && !stored.files().contains(Summary.FILE)) {
      missing.add(index.resolveSibling(Summary.FILE) + " (the campaign is not finished)");
    } else if (stored.files().isEmpty()) {
      throw stored.manifest().get("files").error("lists no file");
    }
    if (faults() == faultsBefore && !IndexChecksum.isIn(stored.manifest())) {
      ResultReader.read(stored, reporter);
    }
  }

  private int faults() {
    return damaged.size() + missing.size() + unreadable.size();
  }

  private void check(ResultKind kind, Path index, String name, String sha256) {
    files++;
    Path file = ResultStore.listedFile(index, name);
    if (!Files.isRegularFile(file)) {
      missing.add(file.toString());
    } else if (!Sha256.of(file).equals(sha256)) {
      boolean saysTheSame =
          LineEnds.onlyChanged(file, sha256)
              || ResultReader.isOnlyRestyled(kind, index.resolveSibling("."), name);
      (saysTheSame ? restyled : damaged).add(file.toString());
    }
  }

  private void notingUnreadable(Runnable step) {
    try {
      step.run();
    } catch (BadInputException e) {
      unreadable.add(String.valueOf(e.getMessage()));
    }
  }
}
