package org.stormtrace.extractor;

import java.nio.file.Path;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Check;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.mapdata.pack.MapPack;

/**
 * How to read a batch.
 *
 * @param box where the minimap is, or null to find it
 * @param spanPx how many pixels of the map image the minimap spans, or empty to find that
 * @param roundGapS a longer time without a position always ends a round
 * @param widthM how wide the map is, to be recorded with the rounds; empty if that is not known
 */
public record ExtractSettings(
    Path mapImage, @Nullable Box box, OptionalDouble spanPx, int roundGapS, OptionalDouble widthM) {
  public static final int DEFAULT_ROUND_GAP_S = 600;

  public ExtractSettings {
    checkRoundGap(roundGapS);
    spanPx.ifPresent(ExtractSettings::checkSpan);
    widthM.ifPresent(ExtractSettings::checkWidth);
  }

  public static void checkWidth(double widthM) {
    Check.range("width_m", widthM, MapPack.MIN_WIDTH_M, MapPack.MAX_WIDTH_M);
  }

  public static void checkRoundGap(double roundGapS) {
    Check.range("round_gap_s", roundGapS, 1, 86_400);
  }

  public static void checkSpan(double spanPx) {
    Check.range("span_px", spanPx, 16, 10_000);
  }
}
