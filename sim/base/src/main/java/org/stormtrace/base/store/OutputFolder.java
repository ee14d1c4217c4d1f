package org.stormtrace.base.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;

/**
 * A result that is being written, and that appears whole or not at all.
 *
 * <p>Files are written to a hidden folder and moved into place by {@link #commit}. Closing without
 * a commit leaves everything as it was.
 */
public final class OutputFolder implements AutoCloseable {
  private final Path target;
  private final ResultKind kind;
  private final Supplier<Set<String>> replaceable;
  private final boolean isAmendment;
  private final Set<String> makingWay;
  private final Scratch scratch;
  private final SortedMap<String, OutputFile> files = new TreeMap<>();

  private OutputFolder(
      Path target, ResultKind kind, Supplier<Set<String>> replaceable, boolean isAmendment) {
    this.target = target;
    this.kind = kind;
    this.replaceable = replaceable;
    this.isAmendment = isAmendment;
    this.makingWay = replaceable.get();
    Path absolute = target.toAbsolutePath();
    Path parent = Files.isDirectory(absolute) ? absolute : requireNonNull(absolute.getParent());
    try {
      this.scratch = Scratch.create(parent, String.valueOf(absolute.getFileName()));
    } catch (IOException e) {
      throw BadInputException.cannotWrite(target, e);
    }
  }

  /** Starts a result; {@code force} allows replacing an earlier one of the same kind. */
  public static OutputFolder open(Path target, ResultKind kind, boolean force) {
    return new OutputFolder(target, kind, () -> Ownership.replaceable(target, kind, force), false);
  }

  /**
   * Starts a change to a result's files that leaves its figures as they are. Only the index and the
   * {@code replaced} files go. The caller holds the {@link ResultLock} from before it reads the
   * index.
   */
  public static OutputFolder amend(Path target, ResultKind kind, Predicate<String> replaced) {
    Supplier<Set<String>> replaceable =
        () -> {
          Set<String> names = Ownership.filesOf(target, kind);
          names.removeIf(name -> !name.equals(kind.indexName()) && !replaced.test(name));
          return names;
        };
    return new OutputFolder(target, kind, replaceable, true);
  }

  /** Refuses, before any work is done, a folder that {@link #open} would refuse. */
  public static void checkFree(Path target, ResultKind kind, boolean force) {
    checkFree(target, kind, force, List.of());
  }

  /** Also refuses a folder in which one of the named files could not be created. */
  public static void checkFree(
      Path target, ResultKind kind, boolean force, Collection<String> names) {
    Set<String> makingWay = Ownership.replaceable(target, kind, force);
    names.forEach(name -> Ownership.checkRoomFor(target, name, makingWay));
  }

  /** Refuses a folder that may not hold the bundles of matches, since it is a result itself. */
  public static void checkFreeForMatches(Path folder) {
    Ownership.checkIsFolder(folder);
    Ownership.checkHoldsOnly(folder, Set.of(), "matches");
  }

  /** Deletes a hidden folder that only stormtrace writes in. The index goes first. */
  public static void discardHidden(Path folder, ResultKind kind) {
    if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      kind.indexIn(folder).toFile().delete();
      Scratch.delete(folder);
    }
  }

  /** Starts a file. Its name is relative, with {@code /} between folders. */
  public synchronized OutputFile create(String name) {
    if (!isAmendment) {
      Ownership.checkRoomFor(target, name, makingWay);
    }
    Path staged = newFiles().resolve(name);
    try {
      Scratch.uninterrupted(
          () -> {
            Scratch.createParent(staged);
            Files.createFile(staged);
          });
    } catch (IOException e) {
      throw BadInputException.cannotWrite(target.resolve(name), e);
    }
    OutputFile file = new OutputFile(staged, target.resolve(name));
    files.put(name, file);
    return file;
  }

  /** Writes a whole text file as UTF-8. */
  public void write(String name, String text) {
    create(name).write(text.getBytes(UTF_8));
  }

  /** Keeps a copy of an input file under a name that no other file has, and gives that name. */
  public synchronized String copyInput(Path original, byte[] content) {
    String plain = ResultStore.safeName(String.valueOf(original.getFileName()));
    String name = kind.copiesFolder() + plain;
    for (int number = 2; isTaken(name); number++) {
      name = kind.copiesFolder() + number + "-" + plain;
    }
    create(name).write(content);
    return name;
  }

  private boolean isTaken(String name) {
    return files.keySet().stream().anyMatch(name::equalsIgnoreCase)
        || (!makingWay.contains(name)
            && Files.exists(target.resolve(name), LinkOption.NOFOLLOW_LINKS));
  }

  /** Finishes every file, and gives each one's SHA-256 by name, for the index. */
  public synchronized SortedMap<String, String> checksums() {
    SortedMap<String, String> checksums = new TreeMap<>();
    files.forEach((name, file) -> checksums.put(name, file.finish()));
    return checksums;
  }

  /** Publishes the result with an index of its header, this record's fields, and its files. */
  public void commit(Record content) {
    commit(IndexHeader.of(kind).text(Json.fields(content), checksums()));
  }

  /**
   * Writes the index, and publishes the result once no other run is changing the folder.
   *
   * @param indexJson an {@link IndexHeader#text} whose {@code files} are {@link #checksums}
   */
  public void commit(String indexJson) {
    commit(indexJson, Swap::finish);
  }

  /** What follows once a swap is committed. Tests stop it part of the way. */
  interface Completion {
    void run(Swap swap) throws IOException;
  }

  void commit(String indexJson, Completion completion) {
    write(kind.indexName(), indexJson);
    boolean exists = Files.exists(target);
    try (ResultLock held = ResultLock.ofFolder(target, () -> {})) {
      if (!exists) {
        Scratch.uninterrupted(() -> Files.move(newFiles(), target, StandardCopyOption.ATOMIC_MOVE));
        return;
      }
      // The folder may have changed since it was opened.
      Set<String> oldNames = replaceable.get();
      for (String name : files.keySet()) {
        if (isAmendment && isThereAlready(name)) {
          oldNames.add(name);
        }
        Ownership.checkRoomFor(target, name, oldNames);
      }
      checkWritable(Stream.concat(oldNames.stream(), files.keySet().stream()));
      if (!isAmendment && !oldNames.isEmpty()) {
        ReportPage.discard(target, kind);
      }
      Swap swap = new Swap(target);
      Scratch.uninterrupted(
          () -> {
            swap.commit(prepared(), oldNames);
            completion.run(swap);
          });
    } catch (IOException e) {
      throw BadInputException.cannotWrite(target, e);
    }
  }

  /** An amendment is deterministic, so an existing file with the same bytes is stormtrace's. */
  private boolean isThereAlready(String name) throws IOException {
    Path place = target.resolve(name);
    return Files.isRegularFile(place, LinkOption.NOFOLLOW_LINKS)
        && Files.mismatch(place, newFiles().resolve(name)) < 0;
  }

  /** A swap cannot be undone, so it must not begin if a folder would stop it. */
  private void checkWritable(Stream<String> names) throws IOException {
    for (Path folder :
        names.map(name -> target.resolve(name).resolveSibling(".")).distinct().toList()) {
      if (Files.exists(folder) && !Files.isWritable(folder)) {
        throw new AccessDeniedException(folder.toString());
      }
    }
  }

  private Path prepared() {
    return scratch.path().resolve("swap");
  }

  private Path newFiles() {
    return prepared().resolve(Swap.NEW_FILES);
  }

  @Override
  public void close() {
    scratch.close();
  }
}
