package org.stormtrace.runner.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.IndexChecksum;
import org.stormtrace.base.io.LineEnds;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.bundle.store.Bundles;
import org.stormtrace.bundle.store.StoredFolder;
import org.stormtrace.runner.campaign.CampaignFile;
import org.stormtrace.runner.campaign.Summary;
import org.stormtrace.runner.fleet.FleetFile;
import org.stormtrace.runner.scenario.Inputs;

/**
 * Holds each index to its own checksum, and every file that it lists to theirs. Together these show
 * that a result is as it was written. A result whose index has no checksum is read through instead.
 */
public final class Verification {
  /** Reaches a bundle in {@code shards/1/bundles/point-0}, from above {@code shards}. */
  private static final int MAX_DEPTH = 5;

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
      boolean isIndex = Files.isRegularFile(path) && ResultKind.of(path).isPresent();
      List<Path> found = isIndex ? List.of(path) : indexes(path, 0);
      if (found.isEmpty()) {
        throw new BadInputException(
            path
                + ": holds no results: there is none of "
                + String.join(", ", ResultKind.indexNames()));
      }
      found.forEach(index -> indexes.putIfAbsent(Bundles.identity(index), index));
    }
    Verification all = new Verification(reporter);
    int done = 0;
    for (Path index : indexes.values()) {
      all.notingUnreadable(() -> all.check(index));
      progress.accept((double) ++done / indexes.size());
    }
    return new Result(done, all.files, all.damaged, all.missing, all.unreadable, all.restyled);
  }

  private static List<Path> indexes(Path folder, int depth) {
    List<Path> found = new ArrayList<>();
    for (ResultKind kind : ResultKind.values()) {
      Path index = folder.resolve(kind.indexName);
      if (Files.exists(index) || kind.lostIndex(folder)) {
        found.add(index);
      }
    }
    // A bundle's map and a campaign's inputs are listed by their owner, as they were copied.
    if (depth == MAX_DEPTH || found.contains(folder.resolve(Bundles.MANIFEST))) {
      return found;
    }
    boolean hasInputs =
        Stream.of(CampaignFile.NAME, FleetFile.NAME).map(folder::resolve).anyMatch(found::contains);
    Path copies = hasInputs ? folder.resolve(Inputs.FOLDER) : folder;
    try (Stream<Path> entries = Files.list(folder)) {
      entries
          .filter(entry -> Files.isDirectory(entry) && !entry.equals(copies))
          .filter(entry -> !entry.getFileName().toString().startsWith("."))
          .sorted()
          .forEach(entry -> found.addAll(indexes(entry, depth + 1)));
    } catch (IOException e) {
      throw BadInputException.cannotRead(folder, e);
    }
    return found;
  }

  private void check(Path index) {
    if (!Files.exists(index)) {
      missing.add(index.toString());
      return;
    }
    if (IndexChecksum.differs(Documents.read(index))) {
      damaged.add(index.toString());
      return;
    }
    int faultsBefore = faults();
    ResultKind kind = ResultKind.of(index).orElseThrow();
    StoredFolder stored = kind.open(index);
    stored
        .checksums()
        .forEach((name, sha256) -> notingUnreadable(() -> check(kind, index, name, sha256)));
    if (kind == ResultKind.CAMPAIGN && !stored.files().contains(Summary.FILE)) {
      missing.add(index.resolveSibling(Summary.FILE) + " (the campaign is not finished)");
    } else if (stored.files().isEmpty()) {
      throw stored.manifest().get("files").error("lists no file");
    }
    if (faults() == faultsBefore && !IndexChecksum.isIn(stored.manifest())) {
      kind.read(stored, reporter);
    }
  }

  private int faults() {
    return damaged.size() + missing.size() + unreadable.size();
  }

  private void check(ResultKind kind, Path index, String name, String sha256) {
    files++;
    Path file = OutputFolder.listedFile(index, name);
    if (!Files.isRegularFile(file)) {
      missing.add(file.toString());
    } else if (!Sha256.of(file).equals(sha256)) {
      (LineEnds.onlyChanged(file, sha256) || isOnlyRestyled(kind, index, name) ? restyled : damaged)
          .add(file.toString());
    }
  }

  private static boolean isOnlyRestyled(ResultKind kind, Path index, String name) {
    try {
      return kind.isOnlyRestyled(index.resolveSibling("."), name);
    } catch (BadInputException e) {
      return false;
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
