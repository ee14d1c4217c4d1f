package org.stormtrace.extractor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.base.BadInputException;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.synthetic.Art;
import org.stormtrace.extractor.synthetic.Broadcast;
import org.stormtrace.extractor.synthetic.Place;
import org.stormtrace.extractor.synthetic.Routes;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.testkit.Full;

/** What a batch does with its files, whatever is in their pictures. */
@Full
class BatchTest {
  private static final Broadcast.Screen SMALL =
      new Broadcast.Screen(640, 360, new Box(430, 20, 185), 3_000_000);

  @TempDir static Path made;
  @TempDir Path folder;

  private static Path map;
  private static Broadcast first;

  private final List<String> warnings = new ArrayList<>();
  private Path streams;

  @BeforeAll
  static void render() throws IOException {
    BufferedImage art = Art.map(1);
    map = made.resolve("map.png");
    ImageIO.write(art, "png", map.toFile());
    first = new Broadcast(art, List.of(Routes.generated(1, 40)), 2);
    first.write(made.resolve("a.mkv"), SMALL, 2);
    new Broadcast(art, List.of(Routes.generated(2, 40)), 2).write(made.resolve("b.mkv"), SMALL, 2);
  }

  @BeforeEach
  void copy() throws IOException {
    streams = Files.createDirectory(folder.resolve("streams"));
    Files.copy(made.resolve("a.mkv"), streams.resolve("=día, 1.mkv"));
    Files.copy(made.resolve("b.mkv"), streams.resolve("b.mkv"));
  }

  private Extraction.Index run(Path input, String out) {
    return Extraction.run(
        List.of(input), Defaults.on(map), folder.resolve(out), false, warnings::add, share -> {});
  }

  @Test
  void anInterruptedBatchResumesToTheSameBytes() {
    Path out = folder.resolve("resumed");
    DoubleConsumer stopInSecond =
        share -> {
          if (share > 0.8) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(
            () ->
                Extraction.run(
                    List.of(streams), Defaults.on(map), out, false, warnings::add, stopInSecond))
        .isInstanceOf(CancellationException.class);
    assertThat(out.resolve("game_overview.csv")).doesNotExist();
    assertThat(run(streams, "resumed")).isEqualTo(run(streams, "whole"));
    assertThat(warnings).containsExactly("resuming: 1 of 2 files were read before");
    assertThat(Rounds.find(List.of(out)).stream().map(Round::video))
        .containsExactlyInAnyOrder("'=día, 1.mkv", "b.mkv");
  }

  @Test
  void addingVideosNeedsNoForceButLosingAnythingDoes() throws IOException {
    run(streams.resolve("b.mkv"), "out");
    assertThat(run(streams, "out").inputs())
        .extracting(Extraction.FileSummary::rounds)
        .containsExactly(1, 1);
    assertThatThrownBy(() -> run(streams.resolve("b.mkv"), "out"))
        .hasMessageContaining("the option to overwrite");
    Files.writeString(
        folder.resolve("out/game_overview.csv"), "my notes", StandardOpenOption.APPEND);
    assertThatThrownBy(() -> run(streams, "out")).hasMessageContaining("the option to overwrite");
  }

  @Test
  void badFilesAreNamedAndTheBatchGoesOn() throws IOException {
    byte[] whole = Files.readAllBytes(streams.resolve("b.mkv"));
    Files.write(streams.resolve("b.mkv"), Arrays.copyOf(whole, whole.length / 2));
    Path notes = Files.writeString(streams.resolve("a-notes.mp4"), "no video");
    Files.copy(made.resolve("a.mkv"), streams.resolve("copy.mkv"));
    Extraction.Index index = run(streams, "out");
    assertThat(index.skipped()).containsExactly("a-notes.mp4");
    assertThat(index.inputs()).extracting(Extraction.FileSummary::rounds).containsExactly(1, 1);
    assertThat(warnings)
        .hasSize(3)
        .anyMatch(line -> line.contains("a-notes.mp4"))
        .anyMatch(line -> line.contains("is a copy"))
        .anyMatch(line -> line.matches(".*b\\.mkv.*kept.*"));
    assertThatThrownBy(() -> run(notes, "none"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("a-notes.mp4");
    assertThat(folder.resolve("none")).doesNotExist();
  }

  @Test
  void roundsFromASmallerMapImageAreReadAtTheUsualScale() throws IOException {
    BufferedImage small = new BufferedImage(1000, 1000, BufferedImage.TYPE_INT_RGB);
    small
        .createGraphics()
        .drawImage(
            ImageIO.read(map.toFile())
                .getScaledInstance(1000, 1000, java.awt.Image.SCALE_AREA_AVERAGING),
            0,
            0,
            null);
    Path image = folder.resolve("small.png");
    ImageIO.write(small, "png", image.toFile());
    Extraction.run(
        List.of(made.resolve("a.mkv")),
        Defaults.on(image),
        folder.resolve("out"),
        false,
        warnings::add,
        share -> {});
    List<Round.Sample> samples =
        Rounds.find(List.of(folder.resolve("out"))).stream(1500)
            .findFirst()
            .orElseThrow()
            .samples();
    Place end = first.truth().get(first.truth().lastKey()).place();
    assertThat(samples.get(samples.size() - 1).xPx()).isCloseTo(end.xPx(), within(3.0));
    assertThat(samples.get(samples.size() - 1).yPx()).isCloseTo(end.yPx(), within(3.0));
  }
}
