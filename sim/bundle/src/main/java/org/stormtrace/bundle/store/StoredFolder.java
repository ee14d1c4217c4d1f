package org.stormtrace.bundle.store;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.IndexChecksum;
import org.stormtrace.base.io.LineEnds;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;

/** A folder of results, whose files are held to the checksums in its index. */
public final class StoredFolder {
  private final Path folder;
  private final Path file;
  private final Node manifest;
  private final String remedy;
  private final Map<String, String> checksums = new LinkedHashMap<>();

  /**
   * Reads an index, such as {@code study.json}.
   *
   * @param newestVersion of this kind of index; a later one is refused
   * @param remedy tells the user what to do about a damaged file
   */
  public StoredFolder(Path file, int newestVersion, String remedy) {
    this(file, Documents.read(file), newestVersion, remedy);
  }

  /** As the other constructor, for an index that is already read. */
  public StoredFolder(Path file, Node manifest, int newestVersion, String remedy) {
    this.folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
    this.file = file;
    this.remedy = remedy;
    this.manifest = manifest;
    Product.checkFormatVersion(file, Binder.readInt(manifest.get("format_version")), newestVersion);
    IndexChecksum.check(file, manifest);
    manifest.get("files").entries().forEach((name, sha256) -> checksums.put(name, sha256.text()));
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
    if (!isUnchanged(name) && !Sha256.ofWritten(rewrite).equals(checksums.get(name))) {
      throw damaged(name);
    }
    return folder.resolve(name);
  }

  /** Refuses an index that does not list a file. */
  public String checksumOf(String name) {
    String checksum = checksums.get(name);
    if (checksum == null) {
      throw manifest.get("files").error("does not list " + name);
    }
    return checksum;
  }

  /** A listed file that is there, whatever it holds. */
  public Path present(String name) {
    Path listed = OutputFolder.listedFile(file, name);
    if (Files.notExists(listed)) {
      throw new BadInputException(
          listed + ": is missing, though " + file.getFileName() + " lists it; " + remedy);
    }
    return listed;
  }

  private boolean isUnchanged(String name) {
    String expected = checksumOf(name);
    Path listed = present(name);
    return Sha256.of(listed).equals(expected) || LineEnds.onlyChanged(listed, expected);
  }

  private BadInputException damaged(String name) {
    return new BadInputException(
        folder.resolve(name)
            + ": damaged or edited: it does not match its checksum in "
            + file.getFileName()
            + "; "
            + remedy);
  }
}
