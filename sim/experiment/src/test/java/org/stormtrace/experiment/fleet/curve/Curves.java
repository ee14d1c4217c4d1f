package org.stormtrace.experiment.fleet.curve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads a text as the file {@code day.csv}. */
record Curves(Path folder) {
  CurveStretch whole(String text) throws IOException {
    return stretch(text, null, null);
  }

  CurveStretch stretch(String text, @Nullable String from, @Nullable Integer durationS)
      throws IOException {
    return new StretchChoice(CurveFile.read(Files.writeString(folder.resolve("day.csv"), text)))
        .choose(
            Optional.ofNullable(from),
            durationS == null ? OptionalInt.empty() : OptionalInt.of(durationS));
  }

  static String span(CurveStretch stretch) {
    return stretch.clock().orElseThrow().span(stretch.durationS());
  }
}
