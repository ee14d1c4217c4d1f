package org.stormtrace.cli.footage;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.cli.Cli;
import org.stormtrace.extractor.synthetic.Art;
import org.stormtrace.extractor.synthetic.Broadcast;
import org.stormtrace.extractor.synthetic.Place;
import org.stormtrace.extractor.synthetic.Routes;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.Rounds;

class VideoToMatchTest {
  @TempDir Path folder;

  @Test
  void aVideoGivesAMapThatAMatchRunsOn() throws IOException {
    BufferedImage art = Art.map(1);
    Path map = folder.resolve("map.png");
    ImageIO.write(art, "png", map.toFile());
    List<Place> route = Routes.generated(1, 100);
    Path video =
        new Broadcast(art, List.of(route), 2)
            .write(folder.resolve("stream.mkv"), Broadcast.Screen.CONSOLE_720P, 1);
    Path rounds = folder.resolve("rounds");
    Path pack = folder.resolve("pack");
    Path match = folder.resolve("match");

    Cli.run("extract", video, "--map-image", map, "--width-m", 2500, "--out", rounds).succeeds();
    // A run that resumes keeps the width.
    assertThat(Cli.run("extract", video, "--map-image", map, "--out", rounds).succeeds().out())
        .contains("  next")
        .doesNotContain("--width-m");
    Cli.run("heatmap", rounds, "--map-image", map, "--name", "Filmed island", "--out", pack)
        .succeeds();
    Cli.run("simulate", "--map", pack, "--players", 4, "--out", match).succeeds();
    assertThat(Cli.run("verify", rounds, pack, match).succeeds().out()).contains("3 folders");

    assertThat(Rounds.find(List.of(rounds)).count()).isEqualTo(1);
    MapPack used = StoredBundle.open(match.resolve("match-000000")).mapPack();
    assertThat(used.name()).isEqualTo("Filmed island");
    assertThat(used.sha256()).isEqualTo(MapPack.read(pack).sha256());
    // The match's map is popular only where the player in the video went.
    HeatGrid heat = used.map().heat();
    double cellPx = 1500.0 / heat.cellsPerSide();
    List<Double> offRoutePx = new ArrayList<>();
    for (int row = 0; row < heat.cellsPerSide(); row++) {
      for (int column = 0; column < heat.cellsPerSide(); column++) {
        double xPx = (column + 0.5) * cellPx;
        double yPx = (row + 0.5) * cellPx;
        if (heat.cell(column, row) > 0.5) {
          offRoutePx.add(
              route.stream().mapToDouble(at -> at.distancePx(xPx, yPx)).min().orElseThrow());
        }
      }
    }
    assertThat(offRoutePx).isNotEmpty().allSatisfy(px -> assertThat(px).isLessThan(60));
  }
}
