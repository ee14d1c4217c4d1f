package org.stormtrace.extractor.synthetic;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes {@code map.png} and {@code minute.mp4}, 720p at 30 frames a second, for bench/extract. */
public final class BenchVideo {
  private BenchVideo() {}

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    BufferedImage map = Art.map(1);
    ImageIO.write(map, "png", folder.resolve("map.png").toFile());
    new Broadcast(map, List.of(Routes.generated(1, 50)), 10)
        .write(folder.resolve("minute.mp4"), Broadcast.Screen.CONSOLE_720P, 30);
  }
}
