package org.stormtrace.base.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;

/**
 * Replaces a result's files so that a kill at any moment loses nothing. The folder itself cannot be
 * exchanged in one step, since it may hold the user's own files.
 *
 * <p>The new files and a list of the old ones are first made whole out of sight. One rename, to
 * {@code .replacing} in the result's folder, then commits the swap. Until that rename the old
 * result is untouched. After it, the remaining steps follow from what is on disk, so any later run
 * can finish them. The caller holds the folder's {@link ResultLock}.
 */
record Swap(Path folder) {
  /** The folder of the new files, inside the one that {@link #commit} takes. */
  static final String NEW_FILES = "new";

  private static final String PENDING = ".replacing";
  private static final String OLD_NAMES = "old.txt";

  boolean isPending() {
    return Files.isDirectory(pending(), NOFOLLOW_LINKS);
  }

  /** Commits the new files in {@code prepared}, and the deletion of the named old ones. */
  void commit(Path prepared, Collection<String> oldNames) throws IOException {
    // Where files are only added, the old index holds until the new one takes its place.
    boolean onlyAdds = ResultKind.indexNames().containsAll(oldNames);
    Files.write(prepared.resolve(OLD_NAMES), onlyAdds ? List.of() : oldNames);
    Files.move(prepared, pending(), StandardCopyOption.ATOMIC_MOVE);
  }

  void finish() throws IOException {
    for (Scratch.Change step : remainingSteps()) {
      step.run();
    }
  }

  /** The old index goes first and the new one comes last, so no index ever lists a mixture. */
  List<Scratch.Change> remainingSteps() throws IOException {
    List<Scratch.Change> steps = new ArrayList<>();
    if (!isPending()) {
      return steps;
    }
    Path oldNames = pending().resolve(OLD_NAMES);
    if (Files.exists(oldNames)) {
      Files.readAllLines(oldNames).forEach(name -> steps.add(() -> deleteOld(name)));
      // A new file may have an old one's name, so the list must be gone before any arrives.
      steps.add(() -> Files.delete(oldNames));
    }
    newNames().forEach(name -> steps.add(() -> moveIn(name)));
    steps.add(() -> Scratch.delete(pending()));
    return steps;
  }

  private void deleteOld(String name) throws IOException {
    Path file = ResultStore.listedFile(pending(), name);
    Ownership.checkParents(folder, name);
    Files.deleteIfExists(file);
    // File.delete passes over a folder that holds anything.
    for (Path inner = Path.of(name).getParent(); inner != null; inner = inner.getParent()) {
      folder.resolve(inner).toFile().delete();
    }
  }

  private List<String> newNames() throws IOException {
    Path root = pending().resolve(NEW_FILES);
    if (!Files.exists(root)) {
      return List.of();
    }
    List<String> indexes = ResultKind.indexNames();
    try (Stream<Path> paths = Files.walk(root)) {
      return paths
          .filter(path -> Files.isRegularFile(path, NOFOLLOW_LINKS))
          .map(path -> root.relativize(path).toString().replace(File.separatorChar, '/'))
          .sorted()
          .sorted(Comparator.comparing(indexes::contains))
          .toList();
    }
  }

  private void moveIn(String name) throws IOException {
    Path place = ResultStore.listedFile(pending(), name);
    Path waiting = pending().resolve(NEW_FILES);
    Ownership.checkParents(folder, name);
    if (Files.exists(place, NOFOLLOW_LINKS) && !ResultKind.indexNames().contains(name)) {
      throw new BadInputException(
          "%s: is in the way of the result that an interrupted run left in %s; move the file away"
              .formatted(place, waiting));
    }
    Scratch.createParent(place);
    Files.move(waiting.resolve(name), place, StandardCopyOption.ATOMIC_MOVE);
  }

  private Path pending() {
    return folder.resolve(PENDING);
  }
}
