package org.stormtrace.mapdata.heat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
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

  /** {@code index} makes the content of {@code map.json} from the other files' checksums. */
  MapPack write(Path folder, boolean force, Function<Map<String, String>, Record> index) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    files.put(MapPack.ISLAND, GeoJson.islandText(map.island()).getBytes(UTF_8));
    files.put(MapPack.HEAT, HeatTable.text(map.heat(), map.widthM()).getBytes(UTF_8));
    files.put(
        MapPack.PLACES, GeoJson.placesText(map.pointsOfInterest(), placeNames).getBytes(UTF_8));
    files.put(MapPack.PICTURE, HeatPicture.png(map, title, shade));
    try (OutputFolder out = OutputFolder.open(folder, ResultKind.MAP_PACK, force)) {
      files.forEach((file, bytes) -> out.create(file).write(bytes));
      String indexText = IndexChecksum.text(index.apply(out.checksums()));
      files.put(MapPack.INDEX, indexText.getBytes(UTF_8));
      // Reading it back first means that no pack is published which --map would refuse.
      MapPack pack = MapPack.of(folder, files);
      out.commit(indexText);
      return pack;
    }
  }
}
