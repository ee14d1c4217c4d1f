package org.stormtrace.base.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;

/**
 * A folder of results that appears whole or not at all.
 *
 * <p>Files are written out of sight and moved into place by {@link #commit}. The folder's index is
 * a JSON file whose {@code files} object names all that stormtrace wrote there; only those files
 * are ever replaced. Closing without a commit leaves everything as it was.
 */
public final class OutputFolder implements AutoCloseable {
  private final Path target;
  private final String indexName;
  private final boolean force;
  private final Predicate<String> replaced;
  private final Scratch scratch;
  private final Path staging;
  private final SortedMap<String, OutputFile> files = new TreeMap<>();

  private OutputFolder(
      Path target, String indexName, boolean force, Predicate<String> replaced, Scratch scratch) {
    this.replaced = replaced;
    this.target = target;
    this.indexName = indexName;
    this.force = force;
    this.scratch = scratch;
    this.staging = scratch.path().resolve("new");
  }

  /** Starts a folder; {@code force} allows replacing earlier results in it. */
  public static OutputFolder open(Path target, String indexName, boolean force) {
    return open(target, indexName, force, name -> true);
  }

  /**
   * Starts a change to earlier results, of whose files only the index and the {@code replaced} ones
   * go. The caller holds their {@link ResultLock} from before it reads the index.
   */
  public static OutputFolder amend(Path target, String indexName, Predicate<String> replaced) {
    return open(target, indexName, true, replaced);
  }

  private static OutputFolder open(
      Path target, String indexName, boolean force, Predicate<String> replaced) {
    checkFree(target, indexName, force);
    Path absolute = target.toAbsolutePath();
    Path parent = Files.isDirectory(absolute) ? absolute : requireNonNull(absolute.getParent());
    try {
      return new OutputFolder(
          target,
          indexName,
          force,
          replaced,
          Scratch.create(parent, String.valueOf(absolute.getFileName())));
    } catch (IOException e) {
      throw BadInputException.cannotWrite(target, e);
    }
  }

  /** Refuses, before any work is done, a folder that {@link #open} would refuse. */
  public static void checkFree(Path target, String indexName, boolean force) {
    earlierFiles(target, indexName, force, name -> true);
  }

  /** Starts a file. Its name is relative, with {@code /} between folders. */
  public synchronized OutputFile create(String name) {
    Path staged = staging.resolve(name);
    try {
      Scratch.uninterrupted(
          () -> {
            createParent(staged);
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

  /** Finishes every file, and gives each one's SHA-256 by name, for the index. */
  public synchronized SortedMap<String, String> checksums() {
    SortedMap<String, String> checksums = new TreeMap<>();
    files.forEach((name, file) -> checksums.put(name, file.finish()));
    return checksums;
  }

  /**
   * Writes the index, and publishes the folder once no other run is changing it.
   *
   * @param indexJson an {@link IndexChecksum#text} whose {@code files} are {@link #checksums}
   */
  public void commit(String indexJson) {
    List<String> names = new ArrayList<>(files.keySet());
    write(indexName, indexJson);
    names.add(indexName);
    boolean exists = Files.exists(target);
    try (ResultLock held = ResultLock.ofFolder(target, () -> {})) {
      Scratch.uninterrupted(
          () -> {
            if (exists) {
              replaceFiles(names);
            } else {
              Files.move(staging, target, StandardCopyOption.ATOMIC_MOVE);
            }
          });
    } catch (IOException e) {
      throw BadInputException.cannotWrite(target, e);
    }
  }

  @Override
  public void close() {
    scratch.close();
  }

  /** Resolves a name from an index, refusing one that leads out of the folder. */
  public static Path listedFile(Path index, String name) {
    if (!name.matches("[\\w-][\\w.-]{0,200}(/[\\w-][\\w.-]{0,200}){0,8}")) {
      throw new BadInputException(
          index + ": files: " + Names.quote(name) + " is not a name that stormtrace writes");
    }
    return index.resolveSibling(name);
  }

  /** A user's name as one that an index may list. */
  public static String safeName(String name) {
    String safe = name.replaceAll("[^\\w.-]", "_");
    return safe.substring(Math.max(0, safe.length() - 100)).replaceFirst("^\\.|^$", "_");
  }

  private record Move(Path from, Path to) {}

  // The old index leaves first and the new one arrives last, so no reader takes a mixture for a
  // result. Where files are only added, the old index holds until the new one takes its place.
  private void replaceFiles(List<String> names) throws IOException {
    Set<Path> earlier = earlierFiles(target, indexName, force, replaced);
    List<Move> moves = new ArrayList<>();
    Path index = target.resolve(indexName);
    for (Path old : earlier.equals(Set.of(index)) ? Set.<Path>of() : earlier) {
      moves.add(new Move(old, scratch.path().resolve("old-" + moves.size())));
    }
    for (String name : names) {
      Path place = target.resolve(name);
      if (Files.exists(place, LinkOption.NOFOLLOW_LINKS) && !earlier.contains(place)) {
        // A file with the very bytes is ours, though no index lists it, and nothing of it is lost.
        if (Files.isRegularFile(place, LinkOption.NOFOLLOW_LINKS)
            && Files.mismatch(place, staging.resolve(name)) < 0) {
          continue;
        }
        throw notOurs(place);
      }
      moves.add(new Move(staging.resolve(name), place));
    }
    Deque<Move> done = new ArrayDeque<>();
    try {
      for (Move move : moves) {
        createParent(move.to());
        if (move.to().equals(index)) {
          Files.move(move.from(), index, StandardCopyOption.ATOMIC_MOVE);
        } else {
          Files.move(move.from(), move.to());
        }
        done.push(move);
      }
    } catch (IOException e) {
      for (Move move : done) {
        Files.move(move.to(), move.from());
      }
      throw e;
    }
    // Folders that the old results left empty; delete() passes over those that hold anything.
    earlier.stream()
        .map(Path::getParent)
        .distinct()
        .filter(folder -> folder != null && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS))
        .forEach(folder -> folder.toFile().delete());
  }

  private static Set<Path> earlierFiles(
      Path target, String indexName, boolean force, Predicate<String> replaced) {
    LocalPaths.check(target.toString());
    if (Files.exists(target) && !Files.isDirectory(target)) {
      throw new BadInputException(target + ": is a file, where a folder is needed");
    }
    Path index = target.resolve(indexName);
    Set<Path> earlier = new LinkedHashSet<>();
    if (!Files.exists(index)) {
      return earlier;
    }
    if (!force) {
      throw new Refusal(
          target + ": already holds results",
          "replace them with %s, or choose another %s",
          Choice.OVERWRITE,
          Choice.OUTPUT);
    }
    Node root = Documents.read(index);
    if (!root.find("product").map(Node::text).orElse("").equals(Product.NAME)) {
      throw notOurs(index);
    }
    earlier.add(index);
    for (String name : root.get("files").entries().keySet()) {
      Path file = listedFile(index, name);
      if (replaced.test(name) && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
        checkNoLink(file, Path.of(name).getNameCount() - 1);
        earlier.add(file);
      }
    }
    return earlier;
  }

  // A linked folder could lead to anybody's files.
  private static void checkNoLink(Path file, int foldersAbove) {
    Path folder = file;
    for (int level = 0; level < foldersAbove; level++) {
      folder = requireNonNull(folder.getParent());
      if (Files.isSymbolicLink(folder)) {
        throw notOurs(folder);
      }
    }
  }

  private static BadInputException notOurs(Path file) {
    return new Refusal(
        file + ": stormtrace did not write this file and will not replace it",
        "move it, or choose another %s",
        Choice.OUTPUT);
  }

  private static void createParent(Path file) throws IOException {
    Path parent = file.getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
  }
}
