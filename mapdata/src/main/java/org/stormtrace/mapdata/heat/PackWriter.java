package org.stormtrace.mapdata.heat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.pack.GeoJson;
import org.stormtrace.mapdata.pack.HeatTable;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.picture.HeatPicture;

/**
 * Stores a map as a pack, whole or not at all.
 *
 * @param placeNames one for each point of interest, or none
 * @param title the heading of the picture
 */
record PackWriter(GameMap map, List<String> placeNames, String title, HeatPicture.Shade shade) {
  /** The corners of all outlines, which a pack limits. */
  static int corners(GameMap map) {
    return map.island().shape().getNumPoints()
        + map.pointsOfInterest().stream()
            .mapToInt(place -> place.area().shape().getNumPoints())
            .sum();
  }

  /** {@code origin} holds the keys of {@code map.json} that say how the pack was made. */
  MapPack write(Path folder, boolean force, String name, String credit, Record origin) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    files.put(MapPack.ISLAND, GeoJson.islandText(map.island()).getBytes(UTF_8));
    files.put(MapPack.HEAT, HeatTable.text(map.heat(), map.widthM()).getBytes(UTF_8));
    files.put(
        MapPack.PLACES, GeoJson.placesText(map.pointsOfInterest(), placeNames).getBytes(UTF_8));
    files.put(MapPack.PICTURE, HeatPicture.png(map, title, shade));
    try (OutputFolder out = OutputFolder.open(folder, ResultKind.MAP_PACK, force)) {
      files.forEach((file, bytes) -> out.create(file).write(bytes));
      // IndexHeader does not fit, since map.json has no product_version.
      Map<String, @Nullable Object> index = new LinkedHashMap<>();
      index.put("product", Product.NAME);
      index.put("format_version", MapPack.FORMAT_VERSION);
      index.put("name", name);
      index.put("width_m", map.widthM());
      index.put("credit", credit);
      index.putAll(Json.fields(origin));
      index.put("files", out.checksums());
      String indexText = IndexChecksum.text(index);
      files.put(MapPack.INDEX, indexText.getBytes(UTF_8));
      // Reading it back first means that no pack is published which --map would refuse.
      MapPack pack = MapPack.of(folder, files);
      out.commit(indexText);
      return pack;
    }
  }
}
