package org.stormtrace.bundle;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Product;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;

/** A folder with a manifest, whose checksums its tables are held to. */
final class StoredFolder {
  private final Path folder;
  private final Node manifest;
  private final Map<String, Node> checksums;

  StoredFolder(Path folder) {
    Path file = folder.resolve(Bundle.MANIFEST);
    this.folder = folder;
    this.manifest = Documents.read(file);
    Product.checkFormatVersion(
        file, Binder.readInt(manifest.get("format_version")), Manifest.FORMAT_VERSION);
    this.checksums = manifest.get("files").entries();
  }

  Path path() {
    return folder;
  }

  Node manifest() {
    return manifest;
  }

  Set<String> files() {
    return checksums.keySet();
  }

  /** A binary file, once its bytes are seen to match the manifest. */
  Path verified(String name) {
    return verified(name, out -> {});
  }

  /**
   * A table, once its bytes, or else its content as {@code rewrite} gives it, match the manifest.
   */
  Path verified(String name, Consumer<OutputStream> rewrite) {
    Node expected = checksums.get(name);
    if (expected == null) {
      throw manifest.get("files").error("does not list " + name);
    }
    Path file = folder.resolve(name);
    if (!Sha256.of(file).equals(expected.text())
        && !Sha256.ofWritten(rewrite).equals(expected.text())) {
      throw new BadInputException(
          file
              + ": damaged or edited: it does not match its checksum in "
              + Bundle.MANIFEST
              + "; 'stormtrace simulate --config' with a match's manifest makes it again");
    }
    return file;
  }
}
