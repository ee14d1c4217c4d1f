package org.stormtrace.traffic.background.shooter;

import java.nio.file.Path;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;

/** A {@link Shooter} as a JSON file that people can read and edit. */
public final class ModelFile {
  /** The file's {@code kind}. */
  public static final String KIND = "shooter-hmm";

  private static final int FORMAT_VERSION = 1;

  private record Content(String product, int formatVersion, String kind, Shooter shooter) {}

  private ModelFile() {}

  /** The file's text. */
  public static String text(Shooter shooter) {
    return Json.pretty(new Content(Product.NAME, FORMAT_VERSION, KIND, shooter));
  }

  public static Shooter read(Path file) {
    Node root = Documents.read(file);
    if (root.find("kind").filter(kind -> kind.text().strip().equalsIgnoreCase(KIND)).isEmpty()) {
      throw root.find("kind")
          .orElse(root)
          .error("not a model file from 'stormtrace fit hmm', whose kind is '" + KIND + "'");
    }
    Product.checkFormatVersion(file, Binder.readInt(root.get("format_version")), FORMAT_VERSION);
    return Binder.read(root, Content.class).shooter();
  }
}
