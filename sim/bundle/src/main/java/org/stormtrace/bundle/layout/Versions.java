package org.stormtrace.bundle.layout;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;

/** The format versions of one kind of folder, from 1. Each kind counts its own. */
public record Versions(List<Layout> layouts) {
  public static final Versions BUNDLE =
      new Versions(List.of(FirstLayout.BUNDLE, SecondLayout.BUNDLE));
  public static final Versions BACKGROUND_RUN = new Versions(List.of(FirstLayout.BACKGROUND_RUN));

  /** Those of the kind that a {@code manifest.json} describes. */
  public static Versions of(Node manifest) {
    return manifest.find("recipe").isPresent() ? BACKGROUND_RUN : BUNDLE;
  }

  /** The version in which new results are written. */
  public Layout newest() {
    return layouts.get(layouts.size() - 1);
  }

  /** The version that a manifest names. One that this release does not know is refused. */
  public Layout namedBy(Path file, Node manifest) {
    int version = Binder.readInt(manifest.get("format_version"));
    Product.checkFormatVersion(file, version, newest().version());
    return layouts.get(version - 1);
  }
}
