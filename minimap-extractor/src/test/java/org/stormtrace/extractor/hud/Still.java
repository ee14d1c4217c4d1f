package org.stormtrace.extractor.hud;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.stormtrace.extractor.Box;
import org.stormtrace.testkit.Outside;

/** A real screenshot that shows a counter, with its labels from positions.csv. */
record Still(String name, Picture picture, Box box, int playersLeft) {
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
        stills.add(new Still(cells[0], picture, box, Integer.parseInt(cells[6])));
      }
    }
    return stills;
  }
}
