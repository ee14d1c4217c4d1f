package org.stormtrace.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.stormtrace.testkit.Results;

/** Small inputs for the commands. */
public final class Fixtures {
  private Fixtures() {}

  /** A scenario of six players and about two minutes, in every format. */
  public static Path shortScenario(Path folder) throws IOException {
    return Files.writeString(folder.resolve("short.yaml"), Results.SHORT_SCENARIO);
  }

  /** A map pack that {@code heatmap} makes from a walk to and fro over a square. */
  public static Path mapPack(Path folder) throws IOException {
    StringBuilder trace = new StringBuilder("video_time,x_pos,y_pos\n");
    for (int second = 0; second < 3600; second++) {
      int lane = second / 60;
      int along = lane % 2 == 0 ? second % 60 : 59 - second % 60;
      trace.append(
          String.format(
              Locale.ROOT,
              "0:%02d:%02d,%d,%d\n",
              lane,
              second % 60,
              500 + 3 * along,
              500 + 3 * lane));
    }
    Path pack = folder.resolve("pack");
    Cli.run(
            "heatmap",
            Files.writeString(folder.resolve("walk.csv"), trace),
            "--width-m",
            2500,
            "--name",
            "yard",
            "--out",
            pack)
        .succeeds();
    return pack;
  }
}
