package org.stormtrace.extractor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.extractor.synthetic.Place;
import org.stormtrace.extractor.video.Clips;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** Real PUBG footage with no flag but the map, against the positions that PUBGIS gives. */
@Full
class RealFootageTest {
  private final Path data = Outside.shared("data/pubg");

  @TempDir Path folder;

  @Test
  void followsAPlaneAlongAStraightLine() throws IOException {
    Extraction.FileSummary read = extract(data.resolve("plane-1080p.mp4")).get(0);
    assertThat(read.spanPx()).isBetween(100L, 104L);
    List<Place> path = new ArrayList<>(positions().values());
    assertThat(path).hasSize(5);
    // The data's notes give 0.34 spans of 102 px a second.
    assertThat(path.get(0).distancePx(path.get(4).xPx(), path.get(4).yPx()) / 4)
        .isBetween(33.0, 37.0);
    for (int second = 1; second < 4; second++) {
      Place steady = path.get(0).towards(path.get(4), second / 4.0);
      assertThat(path.get(second).distancePx(steady.xPx(), steady.yPx())).isLessThan(4);
    }
  }

  @Test
  void followsOneRoundOverLandAndSea() throws IOException {
    assertThat(extract(data.resolve("water-minimaps.mp4")).get(0).rounds()).isEqualTo(1);
    checkAgainstLabels(0, 613, 0.85);
  }

  /** The minimap's box is 370,90,251, so each of these covers 60% of it and the marker. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "370:90:151:252:0x9020e0@0.5",
        "370:190:251:152:0x1438dc@0.45",
        "470:90:151:252:black@0.5"
      })
  void keepsTheSecondsUnderAHardEdgedTint(String tint) throws Exception {
    Files.copy(data.resolve("water-minimaps.mp4"), folder.resolve("plain.mp4"));
    extract(
        Clips.ffmpeg(
            folder.resolve("tinted.mp4"),
            "-ss 480 -t 60 -i plain.mp4 -vf drawbox=" + tint + ":fill -c:v libx264 -crf 23"));
    checkAgainstLabels(480, 540, 0.95);
  }

  /** These seconds end with parts of the full-screen map in the minimap's box. */
  @Test
  void followsAMarkerThatIsNotWhite() throws Exception {
    Files.copy(data.resolve("water-minimaps.mp4"), folder.resolve("plain.mp4"));
    extract(
        Clips.ffmpeg(
            folder.resolve("yellow.mp4"),
            "-ss 585 -i plain.mp4 -vf drawbox=487:207:18:18:yellow:fill:enable='lt(t,22)'"
                + " -c:v libx264 -preset ultrafast"));
    checkAgainstLabels(585, 613, 0.95);
    assertThat(positions().keySet()).allMatch(second -> 585 + second <= 606);
  }

  @Test
  void placesItsFramesAsStills() throws Exception {
    Files.copy(data.resolve("plane-1080p.mp4"), folder.resolve("plane.mp4"));
    Path still = Clips.ffmpeg(folder.resolve("first.jpg"), "-i plane.mp4 -frames:v 1");
    extract(folder.resolve("plane.mp4"), still);
    String[] row = Files.readAllLines(folder.resolve("out/stills.csv")).get(1).split(",", -1);
    assertThat(
            positions().get(0).distancePx(Double.parseDouble(row[1]), Double.parseDouble(row[2])))
        .isLessThan(2);
    assertThat(List.of(row).subList(4, 7))
        .as("this game has no such HUD")
        .containsExactly("", "-1", "-1");
  }

  private List<Extraction.FileSummary> extract(Path... inputs) {
    return Extraction.run(
            List.of(inputs),
            Defaults.on(data.resolve("erangel.jpg")),
            folder.resolve("out"),
            false,
            warning -> {
              throw new AssertionError(warning);
            },
            share -> {})
        .inputs();
  }

  private Map<Integer, Place> positions() throws IOException {
    Map<Integer, Place> positions = new TreeMap<>();
    try (Stream<Path> traces = Files.list(folder.resolve("out/movement_traces"))) {
      for (Path trace : traces.toList()) {
        for (String[] cells : rows(trace)) {
          positions.put(LocalTime.parse(cells[4]).toSecondOfDay(), place(cells));
        }
      }
    }
    return positions;
  }

  private void checkAgainstLabels(int fromS, int toS, double leastShare) throws IOException {
    Map<Integer, Place> found = positions();
    DescriptiveStatistics errorsPx = new DescriptiveStatistics();
    int labelled = 0;
    for (String[] cells : rows(data.resolve("water-positions.csv"))) {
      int second = Integer.parseInt(cells[0]);
      if (second >= fromS && second < toS && !cells[1].isEmpty()) {
        labelled++;
        Place at = found.remove(second - fromS);
        if (at != null) {
          errorsPx.addValue(place(cells).distancePx(at.xPx(), at.yPx()));
        }
      }
    }
    String figures =
        String.format(
            Locale.ROOT,
            "%d of %d labelled seconds, median error %.2f px, worst %.2f px, unlabelled %s",
            errorsPx.getN(),
            labelled,
            errorsPx.getPercentile(50),
            errorsPx.getMax(),
            found.keySet());
    System.out.println(figures);
    assertThat((double) errorsPx.getN() / labelled).as(figures).isGreaterThanOrEqualTo(leastShare);
    assertThat(errorsPx.getMax()).as(figures).isLessThanOrEqualTo(8);
  }

  private static List<String[]> rows(Path table) throws IOException {
    return Files.readAllLines(table).stream().skip(1).map(row -> row.split(",", -1)).toList();
  }

  private static Place place(String[] cells) {
    return new Place(Double.parseDouble(cells[1]), Double.parseDouble(cells[2]));
  }
}
