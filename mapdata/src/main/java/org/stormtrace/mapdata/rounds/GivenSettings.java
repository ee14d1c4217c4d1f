package org.stormtrace.mapdata.rounds;

import java.util.HashSet;
import java.util.Set;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/**
 * Settings, and which of them the user chose. The rounds may suggest the others.
 *
 * @param keys of those that were chosen, as {@code width_m}
 */
public record GivenSettings(HeatmapSettings values, Set<String> keys) {
  public static final GivenSettings NONE = new GivenSettings(HeatmapSettings.DEFAULTS, Set.of());

  public GivenSettings {
    keys = Set.copyOf(keys);
  }

  /** These settings, as if the user had chosen this width too. */
  public GivenSettings withWidth(double widthM) {
    Set<String> chosen = new HashSet<>(keys);
    chosen.add("width_m");
    return new GivenSettings(
        values.withScale(values.imagePx(), values.gridOriginPx(), values.squarePx(), widthM),
        chosen);
  }

  boolean hasWidth() {
    return keys.contains("width_m");
  }

  boolean hasImage() {
    return keys.contains("image_px");
  }

  boolean hasOrigin() {
    return keys.contains("grid_origin_px");
  }

  boolean hasSquare() {
    return keys.contains("square_px");
  }
}
