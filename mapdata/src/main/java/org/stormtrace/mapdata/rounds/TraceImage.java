package org.stormtrace.mapdata.rounds;

import java.nio.file.Path;
import java.util.Optional;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * The map image in whose pixels a folder's traces were measured.
 *
 * @param width empty if nothing says how wide its map is
 */
record TraceImage(double sidePx, String sha256, Optional<MapWidth> width) {
  /** The image that the default settings describe: map.png of Fortnite Traces. */
  static final TraceImage OF_2018 =
      new TraceImage(
          HeatmapSettings.DEFAULTS.imagePx(),
          "cb8cdc4da17eee5830cc5cbd849da3638e4b8baa629e23480453f0854851c7dd",
          Optional.of(MapWidth.OF_2018));

  /** The image of traces that are neither from {@code extract} nor among the published ones. */
  static final TraceImage UNKNOWN = new TraceImage(0, "", Optional.empty());

  static TraceImage read(Path file) {
    Node index = Documents.readIndex(file);
    Product.checkFormatVersion(
        file, Binder.readInt(index.get("format_version")), ResultKind.ROUNDS.newestVersion());
    int widthPx = Binder.readInt(index.get("map_width_px"));
    if (widthPx < 1) {
      throw index.get("map_width_px").error("must be at least 1");
    }
    String sha256 = index.find("map_sha256").map(Node::text).orElse("");
    Optional<MapWidth> stated =
        index
            .find("width_m")
            .filter(width -> !width.isNull())
            .map(width -> MapWidth.recorded(file, width));
    boolean isOf2018 = stated.isEmpty() && sha256.equals(OF_2018.sha256);
    return new TraceImage(widthPx, sha256, isOf2018 ? OF_2018.width : stated);
  }

  boolean isSameImage(TraceImage other) {
    return sidePx == other.sidePx && sha256.equals(other.sha256);
  }
}
