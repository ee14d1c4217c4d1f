package org.stormtrace.base.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.io.LocalPaths;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;

/**
 * Decides what a run may replace: an earlier result of its own kind, and of that only the files
 * that stormtrace wrote.
 */
final class Ownership {
  /** An index lists files that lie at most this many levels down, as in inputs/map/heat.csv. */
  private static final int MAX_LISTED_DEPTH = 3;

  private Ownership() {}

  /**
   * The names of the files that a new result would replace, the index first. Refuses a folder in
   * which such a result may not be written.
   */
  static Set<String> replaceable(Path folder, ResultKind kind, boolean force) {
    checkIsFolder(folder);
    if (!Files.exists(folder)) {
      return Set.of();
    }
    checkHoldsOnly(folder, Set.of(kind), "a " + kind.noun());
    checkHidesNoMatches(folder, kind);
    checkNotListed(folder);
    if (!force && Files.exists(kind.indexIn(folder))) {
      Node unused = readOwn(kind.indexIn(folder));
      throw new Refusal(
          folder + ": already holds results",
          "replace them with %s, or choose another %s",
          Choice.OVERWRITE,
          Choice.OUTPUT);
    }
    return filesOf(folder, kind);
  }

  /** The names of the files that stormtrace wrote for a folder's result, the index first. */
  static Set<String> filesOf(Path folder, ResultKind kind) {
    Path index = kind.indexIn(folder);
    Set<String> names = new LinkedHashSet<>();
    if (!Files.exists(index)) {
      return names;
    }
    Node content = readOwn(index);
    names.add(kind.indexName());
    for (Map.Entry<String, Node> listed : content.get("files").entries().entrySet()) {
      String name = listed.getKey();
      Path file = ResultStore.listedFile(index, name);
      if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
        checkParents(folder, name);
        if (!kind.isCopy(name) || isOwnCopy(kind, content, file, listed.getValue().text())) {
          names.add(name);
        }
      }
    }
    kind.workingFiles().stream()
        .filter(name -> Files.isRegularFile(folder.resolve(name), NOFOLLOW_LINKS))
        .forEach(names::add);
    return names;
  }

  /**
   * An edited copy of an input is the user's work. A study or fleet of release 0.1.0 may list the
   * user's original as its copy, so its copies are never deleted.
   */
  private static boolean isOwnCopy(ResultKind kind, Node index, Path file, String sha256) {
    boolean mayBeOriginal =
        (kind == ResultKind.STUDY || kind == ResultKind.FLEET)
            && index.get("product_version").text().equals("0.1.0");
    return !mayBeOriginal && StoredFolder.isUnchanged(file, sha256);
  }

  static void checkIsFolder(Path folder) {
    LocalPaths.check(folder.toString());
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(folder + ": is a file, where a folder is needed");
    }
  }

  /** Refuses a folder with a result of any other kind. {@code what} names the new output. */
  static void checkHoldsOnly(Path folder, Set<ResultKind> kinds, String what) {
    ResultStore.recover(folder);
    for (String name : ResultKind.indexNames()) {
      Path index = folder.resolve(name);
      if (!Files.isRegularFile(index)) {
        continue;
      }
      Optional<Node> content = read(index);
      if (content.isEmpty() && kinds.stream().noneMatch(kind -> index.endsWith(kind.indexName()))) {
        throw inTheWay(index + ": cannot be read, and may be the index of another result");
      }
      if (content.isPresent() && isOurs(content.get())) {
        ResultKind held = ResultKind.of(index, content.get());
        if (!kinds.contains(held)) {
          throw taken(folder + ": is a " + held.noun() + ", and cannot also hold " + what);
        }
      }
    }
  }

  /** A manifest beside the folders of matches would be read in place of those matches. */
  private static void checkHidesNoMatches(Path folder, ResultKind kind) {
    if (kind.indexName().equals(ResultKind.BUNDLE.indexName())
        && ResultStore.subfolders(folder).stream().anyMatch(ResultKind::isMatchFolder)
        && !Files.exists(kind.indexIn(folder))) {
      throw taken(folder + ": is a folder of matches, and cannot also hold a " + kind.noun());
    }
  }

  /** Refuses a file or folder that belongs to a result above it, such as a bundle's map. */
  static void checkNotListed(Path path) {
    Path target = ResultStore.identity(path);
    Path above = target.getParent();
    for (int level = 0; above != null && level < MAX_LISTED_DEPTH; level++) {
      String name = above.relativize(target).toString().replace(File.separatorChar, '/');
      for (String indexName : ResultKind.indexNames()) {
        Path index = above.resolve(indexName);
        if (Files.isRegularFile(index) && lists(index, name)) {
          throw taken(path + ": is a part of the result in " + above + ", and will not be changed");
        }
      }
      above = above.getParent();
    }
  }

  private static boolean lists(Path index, String name) {
    return read(index).filter(Ownership::isOurs).flatMap(ours -> ours.find("files")).stream()
        .flatMap(files -> files.entries().keySet().stream())
        .anyMatch(listed -> listed.equals(name) || listed.startsWith(name + "/"));
  }

  /** Refuses a new file whose path is taken by anything but a file that will be replaced. */
  static void checkRoomFor(Path folder, String name, Set<String> makingWay) {
    checkParents(folder, name);
    if (!makingWay.contains(name) && Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
      throw notOurs(folder.resolve(name));
    }
  }

  /** Each folder on the way to a file must be a real one: a link could lead to anybody's files. */
  static void checkParents(Path folder, String name) {
    for (Path inner = Path.of(name).getParent(); inner != null; inner = inner.getParent()) {
      Path parent = folder.resolve(inner);
      if (Files.exists(parent, NOFOLLOW_LINKS) && !Files.isDirectory(parent, NOFOLLOW_LINKS)) {
        throw notOurs(parent);
      }
    }
  }

  private static Node readOwn(Path index) {
    Node content = Documents.readIndex(index);
    if (!isOurs(content)) {
      throw notOurs(index);
    }
    return content;
  }

  /** Empty if the file is no readable document. */
  static Optional<Node> read(Path file) {
    try {
      return Optional.of(Documents.readIndex(file));
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }

  static boolean isOurs(Node document) {
    return says(document, "product", Product.NAME);
  }

  static boolean says(Node document, String key, String value) {
    return document
        .find(key)
        .filter(found -> found.isText() && found.text().equals(value))
        .isPresent();
  }

  private static BadInputException notOurs(Path file) {
    return inTheWay(
        file
            + ": stormtrace did not write this file, or cannot be sure of it, so it will not be"
            + " replaced");
  }

  static Refusal inTheWay(String fault) {
    return new Refusal(fault, "move it, or choose another %s", Choice.OUTPUT);
  }

  private static Refusal taken(String fault) {
    return new Refusal(fault, "choose another %s", Choice.OUTPUT);
  }
}
