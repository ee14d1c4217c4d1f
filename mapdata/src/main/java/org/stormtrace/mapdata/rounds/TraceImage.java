package org.stormtrace.mapdata.rounds;

import java.nio.file.Path;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.mapdata.heat.HeatmapSettings;

/** The map image in whose pixels {@code extract} measured a folder's traces. */
record TraceImage(double sidePx, String sha256) {
  /** The image that the default settings describe: map.png of Fortnite Traces. */
  static final TraceImage OF_2018 =
      new TraceImage(
          HeatmapSettings.DEFAULTS.imagePx(),
          "cb8cdc4da17eee5830cc5cbd849da3638e4b8baa629e23480453f0854851c7dd");

  static TraceImage read(Path file) {
    Node index = Documents.read(file);
    Product.checkFormatVersion(
        file, Binder.readInt(index.get("format_version")), Rounds.FORMAT_VERSION);
    int widthPx = Binder.readInt(index.get("map_width_px"));
    if (widthPx < 1) {
      throw index.get("map_width_px").error("must be at least 1");
    }
    return new TraceImage(widthPx, index.find("map_sha256").map(Node::text).orElse(""));
  }

  boolean isOf2018() {
    return equals(OF_2018);
  }
}
