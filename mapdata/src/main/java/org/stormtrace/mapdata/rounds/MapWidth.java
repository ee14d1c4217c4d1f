package org.stormtrace.mapdata.rounds;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.Scale.Width;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * A statement of how wide the rounds' map is.
 *
 * <p>The width comes from {@code --width-m}, or else from the map pack, or else from {@code
 * extract.json}. Failing those, Fortnite's map of 2018 is 2,500 m wide. That map is recognised by
 * its image's checksum, or by the file names and columns of the published Fortnite Traces.
 *
 * @param source what states it, for messages
 */
public record MapWidth(double metres, Width from, String source) {
  static final MapWidth OF_2018 =
      new MapWidth(HeatmapSettings.DEFAULTS.widthM(), Width.MAP_OF_2018, "the map of 2018");

  public static MapWidth ofPack(Path folder, MapPack pack) {
    return new MapWidth(pack.map().widthM(), Width.MAP_PACK, "the map pack " + folder);
  }

  /** The width in a result's index. */
  static MapWidth recorded(Path index, Node width) {
    double metres = width.as(Numbers::parse).doubleValue();
    if (metres < MapPack.MIN_WIDTH_M || metres > MapPack.MAX_WIDTH_M) {
      throw width.error("is not the width of a map");
    }
    return new MapWidth(metres, Width.RECORDED, index.toString());
  }

  /** Empty unless the table is a bundle's own {@code movement.csv}. */
  static Optional<MapWidth> ofBundleTable(Path table) {
    return Optional.of(table)
        .filter(file -> Folders.name(file).equals("movement.csv"))
        .flatMap(file -> Folders.child(Folders.folderOf(file), ResultKind.BUNDLE.indexName()))
        .flatMap(
            index ->
                Documents.readIndex(index).at("map.width_m").map(width -> recorded(index, width)));
  }

  /**
   * The width that applies: the given one, else the pack's, else the one that the input states.
   * Empty if nothing says it. Refuses statements that disagree, unless a given width overrules the
   * input.
   *
   * @param stated by the input
   * @param allStated false if a part of the input states no width
   */
  static Optional<MapWidth> settle(
      GivenSettings given,
      Optional<MapWidth> pack,
      List<MapWidth> stated,
      boolean allStated,
      Consumer<String> warnings) {
    if (given.hasWidth()) {
      MapWidth typed = new MapWidth(given.values().widthM(), Width.GIVEN, "the given width");
      pack.ifPresent(typed::checkEquals);
      stated.stream()
          .filter(other -> other.metres != typed.metres && !other.equals(OF_2018))
          .findFirst()
          .map(
              other -> other.text() + ", but the given " + Numbers.text(typed.metres) + " m apply.")
          .ifPresent(warnings);
      return Optional.of(typed);
    }
    if (pack.isPresent()) {
      stated.stream().filter(other -> !other.equals(OF_2018)).forEach(pack.get()::checkEquals);
      return pack;
    }
    stated.forEach(other -> stated.get(0).checkEquals(other));
    return stated.stream().findFirst().filter(unused -> allStated);
  }

  /** The refusal of an input whose width nothing states. */
  static Refusal unknown(Object input, String cause) {
    return new Refusal(input + ": " + cause, "give it in metres with %s", Choice.MAP_WIDTH);
  }

  private void checkEquals(MapWidth other) {
    if (other.metres != metres) {
      throw new Refusal(
          other.text() + ", but " + text(),
          "give the rounds and the pack of one map, and its true width with %s",
          Choice.MAP_WIDTH);
    }
  }

  private String text() {
    return "by " + source + " the map is " + Numbers.text(metres) + " m wide";
  }
}
