package org.stormtrace.extractor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import javax.imageio.ImageIO;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.synthetic.Art;
import org.stormtrace.extractor.synthetic.Broadcast;
import org.stormtrace.extractor.synthetic.Broadcast.Screen;
import org.stormtrace.extractor.synthetic.Broadcast.Truth;
import org.stormtrace.extractor.synthetic.Place;
import org.stormtrace.extractor.synthetic.Routes;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** From an encoded video to the files of its rounds, with no box and no scale given. */
@Full
class SyntheticVideoTest {
  private static final int ROUND_S = 90;

  /** Shorter than the gap that ends a round by itself. */
  private static final int LOBBY_S = 12;

  @TempDir Path folder;

  @Test
  void realRoundsIn720p() throws IOException {
    checkRealRounds(Screen.CONSOLE_720P, 0);
  }

  @Test
  void realRoundsIn1080p() throws IOException {
    checkRealRounds(Screen.PC_1080P, 2);
  }

  @Test
  void aMinimapNearTheRimIsNotStretchedToIt() throws IOException {
    checkRealRounds(Screen.PC_1080P, 4);
  }

  @Test
  void aGeneratedMap() throws IOException {
    Path map = folder.resolve("map.png");
    ImageIO.write(Art.map(1), "png", map.toFile());
    check(
        map,
        List.of(Routes.generated(1, 50), Routes.generated(2, 50)),
        new Screen(1280, 720, new Box(1053, 25, 190), 3_000_000));
  }

  private void checkRealRounds(Screen screen, int skip) throws IOException {
    check(
        Outside.shared("data/fortnite/map/map.png"),
        Routes.real(Outside.shared("data/fortnite/rounds"), ROUND_S, skip, 2),
        screen);
  }

  private void check(Path map, List<List<Place>> routes, Screen screen) throws IOException {
    Broadcast broadcast = new Broadcast(ImageIO.read(map.toFile()), routes, LOBBY_S);
    Path video = broadcast.write(folder.resolve("stream.mp4"), screen, 1);
    Path out = folder.resolve("rounds");
    List<String> warnings = new ArrayList<>();
    Extraction.run(List.of(video), Defaults.on(map), out, false, warnings::add, share -> {});

    SortedMap<Integer, Truth> missed = broadcast.truth();
    int visible = missed.size();
    List<Round> rounds = Rounds.find(List.of(out)).stream().toList();
    assertThat(warnings).isEmpty();
    assertThat(rounds).hasSize(2);
    DescriptiveStatistics errorsPx = new DescriptiveStatistics();
    for (int id = 0; id < rounds.size(); id++) {
      int startS = startS(out, id);
      for (Round.Sample sample : rounds.get(id).samples()) {
        int second = startS + sample.timeS();
        Truth truth =
            Objects.requireNonNull(missed.remove(second), "no minimap shows at " + second + " s");
        assertThat(id).as("round at %d s", second).isEqualTo(truth.round());
        errorsPx.addValue(truth.place().distancePx(sample.xPx(), sample.yPx()));
      }
    }
    String figures =
        String.format(
            Locale.ROOT,
            "%dp: %d of %d seconds, median error %.2f px, worst %.2f px, missed %s",
            screen.height(),
            errorsPx.getN(),
            visible,
            errorsPx.getPercentile(50),
            errorsPx.getMax(),
            missed.keySet());
    System.out.println(figures);
    assertThat(errorsPx.getPercentile(50)).as(figures).isLessThanOrEqualTo(1.5);
    assertThat(errorsPx.getMax()).as(figures).isLessThanOrEqualTo(10);
    assertThat((double) errorsPx.getN() / visible).as(figures).isGreaterThanOrEqualTo(0.98);
  }

  /** A round's samples are timed from its start, which only the overview gives. */
  private static int startS(Path out, int round) throws IOException {
    List<String> rows = Files.readAllLines(out.resolve("game_overview.csv"));
    int column = List.of(rows.get(0).split(",", -1)).indexOf("starttime");
    return LocalTime.parse(rows.get(round + 1).split(",", -1)[column]).toSecondOfDay();
  }
}
