package org.stormtrace.extractor.hud;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.testkit.Outside;

/** A real screenshot that shows a counter, with its labels from positions.csv. */
record Still(String name, Picture picture, Box box, HudReading shown) {
  /** Model-labelled from the icons. The lobby has no phase. */
  private static final Map<String, Integer> PHASES =
      Map.of(
          "2018-05-factory.jpg", 1,
          "2017-12-grove.jpg", 1,
          "2017-12-depot.jpg", 2,
          "2017-12-skydive-16x10.jpg", 0,
          "2017-12-repainted.jpg", 1,
          "2017-12-lobby.jpg", -1);

  static List<Still> all() throws IOException {
    Path folder = Outside.shared("data/fortnite/stills");
    List<Still> stills = new ArrayList<>();
    for (String line : Files.readAllLines(folder.resolve("positions.csv"))) {
      String[] cells = line.split(",", -1);
      if (cells.length > 6 && cells[6].matches("\\d+")) {
        Picture picture = new Picture(ImageIO.read(folder.resolve(cells[0]).toFile()));
        Box box =
            new Box(
                Integer.parseInt(cells[1]), Integer.parseInt(cells[2]), Integer.parseInt(cells[3]));
        stills.add(
            new Still(
                cells[0],
                picture,
                box,
                new HudReading(
                    Integer.parseInt(cells[6]), Integer.parseInt(cells[7]), PHASES.get(cells[0]))));
      }
    }
    return stills;
  }
}
