package org.stormtrace.extractor;

import java.nio.file.Path;
import java.util.OptionalDouble;

/** The settings of {@code extract} without any optional flag. */
final class Defaults {
  private Defaults() {}

  static ExtractSettings on(Path mapImage) {
    return new ExtractSettings(
        mapImage,
        null,
        OptionalDouble.empty(),
        ExtractSettings.DEFAULT_ROUND_GAP_S,
        OptionalDouble.empty());
  }
}
