package org.stormtrace.base.store;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;

/** A folder of results, whose files are checked against the checksums in its index. */
public final class StoredFolder {
  private final Path folder;
  private final Path file;
  private final Node manifest;
  private final ResultKind kind;
  private final Map<String, String> checksums = new LinkedHashMap<>();

  /**
   * Takes an index that is already read. Refuses one that is too new, edited or of another kind.
   */
  public StoredFolder(ResultKind kind, Path file, Node manifest) {
    this.folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
    this.file = file;
    this.kind = kind;
    this.manifest = manifest;
    Product.checkFormatVersion(file, formatVersion(), kind.newestVersion());
    IndexChecksum.check(file, manifest);
    manifest.get("files").entries().forEach((name, sha256) -> checksums.put(name, sha256.text()));
    if (kind.tag().isPresent() && manifest.find("kind").isPresent() && !kind.isNamedIn(manifest)) {
      throw new BadInputException(file + ": is not the index of a " + kind.noun());
    }
  }

  /** Opens the result in a folder whose index has this kind's name. */
  public static StoredFolder open(ResultKind kind, Path folder) {
    ResultStore.recover(folder);
    Path file = kind.indexIn(folder);
    Node content = Documents.readIndex(file);
    return new StoredFolder(ResultKind.of(file, content), file, content);
  }

  /**
   * Opens an index that is given as a scenario file. The index may have been edited or renamed, but
   * its copies of input files must be unchanged.
   */
  public static StoredFolder asSettings(ResultKind kind, Path file, Node content) {
    StoredFolder stored = new StoredFolder(kind, file, content.without(IndexChecksum.KEY));
    stored.copies().forEach(stored::verified);
    return stored;
  }

  /** Whether a file has this SHA-256, once a text file's line ends are put back. */
  public static boolean isUnchanged(Path file, String sha256) {
    return Sha256.of(file).equals(sha256) || LineEnds.onlyChanged(file, sha256);
  }

  /**
   * Refuses an input file that is the copy which an index lists, if the copy was changed. The index
   * itself may have been edited or renamed.
   */
  public static void checkCopy(Path indexFile, Node index, Path input) {
    Path real = ResultStore.identity(input);
    for (Map.Entry<String, Node> listed : index.get("files").entries().entrySet()) {
      Path copy = ResultStore.listedFile(indexFile, listed.getKey());
      if (ResultStore.identity(copy).equals(real) && !isUnchanged(copy, listed.getValue().text())) {
        throw damaged(
            copy, indexFile, "restore it or, to use it as it is, name it in a flag of its own");
      }
    }
  }

  /** The names of the copies of input files. */
  public List<String> copies() {
    return checksums.keySet().stream().filter(kind::isCopy).toList();
  }

  public ResultKind kind() {
    return kind;
  }

  public int formatVersion() {
    return Binder.readInt(manifest.get("format_version"));
  }

  /** The version of stormtrace that made the result. */
  public String release() {
    return manifest.get("product_version").text();
  }

  /** The warnings that were stored with the result. The first release stored none. */
  public List<String> warnings() {
    return manifest
        .find("warnings")
        .map(list -> Binder.readList(list, String.class))
        .orElse(List.of());
  }

  public Path path() {
    return folder;
  }

  public Node manifest() {
    return manifest;
  }

  public Set<String> files() {
    return checksums.keySet();
  }

  /** Each file's SHA-256 by name, as the manifest has it. */
  public Map<String, String> checksums() {
    return Collections.unmodifiableMap(checksums);
  }

  /** A file that matches its checksum, once a text file's line ends are put back. */
  public Path verified(String name) {
    return verified(name, out -> {});
  }

  /** A table that matches its checksum, as it is or as {@code rewrite} writes it out again. */
  public Path verified(String name, Consumer<OutputStream> rewrite) {
    String expected = checksumOf(name);
    Path listed = present(name);
    if (!isUnchanged(listed, expected) && !Sha256.ofWritten(rewrite).equals(expected)) {
      throw damaged(listed, file, remedy());
    }
    return listed;
  }

  /** Refuses an index that does not list a file. */
  public String checksumOf(String name) {
    String checksum = checksums.get(name);
    if (checksum == null) {
      throw manifest.get("files").error("does not list " + name);
    }
    return checksum;
  }

  /** The path of a listed file, without checking its content. Refuses a missing file. */
  public Path present(String name) {
    Path listed = ResultStore.listedFile(file, name);
    if (Files.notExists(listed)) {
      throw new BadInputException(
          listed + ": is missing, though " + file.getFileName() + " lists it; " + remedy());
    }
    return listed;
  }

  private String remedy() {
    return switch (kind) {
      case BUNDLE -> "'stormtrace simulate' makes a match again from its manifest";
      case CAMPAIGN -> "restore it, or overwrite the campaign with a new run";
      case STUDY, FLEET -> "restore it, or run the " + kind.noun() + " again";
      default -> "restore it, or make the " + kind.noun() + " again";
    };
  }

  private static BadInputException damaged(Path listed, Path index, String remedy) {
    return new BadInputException(
        "%s: damaged or edited: it does not match its checksum in %s; %s"
            .formatted(listed, index.getFileName(), remedy));
  }
}
