package org.stormtrace.base.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;

/** Finds results on disk. Call {@link #recover} before looking into a folder in any other way. */
public final class ResultStore {
  /** Reaches a bundle in {@code shards/1/bundles/point-0}, from above {@code shards}. */
  private static final int MAX_DEPTH = 5;

  private ResultStore() {}

  /**
   * Makes a folder's result whole if a run was killed while replacing it, and waits for a run that
   * is replacing it now. In any other case this changes nothing.
   */
  public static void recover(Path folder) {
    Swap swap = new Swap(folder);
    if (swap.isPending()) {
      try (ResultLock held = ResultLock.ofFolder(folder, () -> {})) {
        Scratch.uninterrupted(swap::finish);
      } catch (IOException e) {
        throw BadInputException.cannotWrite(folder, e);
      }
    }
  }

  /** The folder that a path names, after recovery. The path of an index names its folder. */
  public static Path folderAt(Path path) {
    boolean isIndex = ResultKind.isIndex(path) && !Files.isDirectory(path);
    Path folder = isIndex ? path.resolveSibling(".") : path;
    recover(folder);
    return isIndex && !Files.exists(path) ? path : folder;
  }

  /** Whether a folder, once recovered, has an index with this kind's name. */
  public static boolean has(Path folder, ResultKind kind) {
    recover(folder);
    return Files.exists(kind.indexIn(folder));
  }

  /** The kind of result in a folder, judged by the name of its index. Foreign files are ignored. */
  public static Optional<ResultKind> kindIn(Path folder) {
    return Stream.of(ResultKind.values())
        .filter(kind -> has(folder, kind))
        .filter(kind -> Ownership.read(kind.indexIn(folder)).map(Ownership::isOurs).orElse(true))
        .findFirst();
  }

  /** The folders directly inside a folder that have an index with this kind's name, in order. */
  public static List<Path> inside(Path folder, ResultKind kind) {
    return subfolders(folder).stream().filter(entry -> has(entry, kind)).toList();
  }

  /**
   * The indexes of all results in and below a folder, including missing indexes. A map pack that a
   * result has copied is left out, since that result's own index lists its files.
   */
  public static List<Path> indexesBelow(Path folder) {
    return indexesBelow(folder, 0, Set.of());
  }

  private static List<Path> indexesBelow(Path folder, int depth, Set<Path> copiedPacks) {
    recover(folder);
    Set<Path> found = new LinkedHashSet<>();
    Set<Path> copies = new HashSet<>(copiedPacks);
    for (ResultKind kind : ResultKind.values()) {
      boolean isCopy = kind == ResultKind.MAP_PACK && copies.stream().anyMatch(folder::startsWith);
      if (!isCopy && (Files.exists(kind.indexIn(folder)) || kind.lostIndex(folder))) {
        found.add(kind.indexIn(folder));
        kind.copiesIn(folder).ifPresent(copies::add);
      }
    }
    if (depth < MAX_DEPTH) {
      subfolders(folder).forEach(entry -> found.addAll(indexesBelow(entry, depth + 1, copies)));
    }
    return List.copyOf(found);
  }

  /** The folders directly inside a folder, in order, without hidden ones. */
  public static List<Path> subfolders(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !entry.getFileName().toString().startsWith("."))
          .filter(Files::isDirectory)
          .sorted()
          .toList();
    } catch (IOException e) {
      throw BadInputException.cannotRead(folder, e);
    }
  }

  /** A path that is the same for all names of one file or folder. */
  public static Path identity(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }

  /** Resolves a name from an index, refusing one that leads out of the folder. */
  public static Path listedFile(Path index, String name) {
    if (!name.matches("[\\w-][\\w.-]{0,200}(/[\\w-][\\w.-]{0,200}){0,8}")) {
      throw new BadInputException(
          index + ": files: " + Names.quote(name) + " is not a name that stormtrace writes");
    }
    return index.resolveSibling(name);
  }

  /** A file name with only the characters that an index may list. */
  public static String safeName(String name) {
    String safe = name.replaceAll("[^\\w.-]", "_");
    return safe.substring(Math.max(0, safe.length() - 100)).replaceFirst("^\\.|^$", "_");
  }
}
