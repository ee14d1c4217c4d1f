package org.stormtrace.cli.footage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC4;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imwrite;
import static org.bytedeco.opencv.global.opencv_imgproc.circle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** The island is a disc of 1,600 m radius in the middle of a map of 4,000 m. */
class MapTest {
  @TempDir Path folder;

  private Path mask(String name, int sidePx, boolean transparent) {
    Path file = folder.resolve(name);
    // A transparent sea is white too, so that only its alpha tells it from the land.
    double sea = transparent ? 255 : 0;
    try (Mat image =
        new Mat(sidePx, sidePx, transparent ? CV_8UC4 : CV_8UC3, new Scalar(sea, sea, sea, 0))) {
      circle(image, new Point(sidePx / 2, sidePx / 2), sidePx * 2 / 5, Scalar.all(255), -1, 8, 0);
      assertThat(imwrite(file.toString(), image)).isTrue();
    }
    return file;
  }

  private void assertIsTheDisc(Path pack) {
    assertThat(MapPack.read(pack).map().island().areaM2())
        .isCloseTo(Math.PI * 1600 * 1600, withinPercentage(1));
  }

  @ParameterizedTest
  @CsvSource({"a.png,false", "a.png,true", "a.jpg,false", "a.webp,true", "a.bmp,false"})
  void everyFormatGivesTheIsland(String name, boolean transparent) {
    Path pack = folder.resolve("pack");
    Cli.run("map", "--mask", mask(name, 400, transparent), "--width-m", 4000, "--out", pack)
        .succeeds();
    assertIsTheDisc(pack);
  }

  @Full
  @Test
  void aPngMayComeThroughAPipe() throws Exception {
    Path pack = folder.resolve("pack");
    String png = mask("a.png", 400, false).toString();
    List<String> command =
        new ArrayList<>(List.of(Outside.shell().toString(), "-c", "cat \"$0\" | \"$@\"", png));
    command.addAll(
        Cli.java(List.of(), "map", "--mask", "/dev/stdin", "--width-m", 4000, "--out", pack));
    Cli.exec(command).succeeds();
    assertIsTheDisc(pack);
  }

  @Full
  @Test
  void aMaskOf98MegapixelsFitsASmallHeap() throws Exception {
    Path pack = folder.resolve("pack");
    Path mask = mask("large.png", 9900, true);
    Cli.exec(Cli.java(List.of("-Xmx256m"), "map", "--mask", mask, "--width-m", 4000, "--out", pack))
        .succeeds();
    assertIsTheDisc(pack);
  }

  @Full
  @Test
  void theFinestHeatFitsASmallHeapEvenUnsmoothed() throws Exception {
    Path pack = folder.resolve("pack");
    Path rounds = Outside.shared("data/fortnite/rounds");
    Cli.exec(
            Cli.java(
                List.of("-Xmx256m"),
                "heatmap",
                rounds,
                "--cells-per-side=1000",
                "--smoothing-m=0",
                "--out",
                pack))
        .succeeds();
    assertThat(MapPack.read(pack).map().heat().cellsPerSide()).isEqualTo(1000);
  }

  @Test
  void aMatchRunsOnThePack() throws IOException {
    Path places =
        Files.writeString(
            folder.resolve("places.csv"), "name,x_m,y_m,radius_m,weight\nTown,1500,2000,300,1\n");
    Path pack = folder.resolve("pack");
    Path match = folder.resolve("match");
    Path mask = mask("a.png", 400, false);
    Cli.run("map", "--mask", mask, "--width-m", 4000, "--places", places, "--out", pack).succeeds();
    Cli.run("simulate", "--map", pack, "--players", 4, "--out", match).succeeds();
    assertThat(Cli.run("verify", pack, match).succeeds().out()).contains("2 folders");
  }

  @Test
  void doubtsAMaskThatIsInvertedOffCentreOrInColour() {
    Path file = folder.resolve("a.png");
    try (Mat inverted = new Mat(100, 100, CV_8UC3, Scalar.all(255));
        Mat corner = new Mat(100, 100, CV_8UC3, Scalar.all(0))) {
      circle(inverted, new Point(50, 50), 20, Scalar.all(0), -1, 8, 0);
      imwrite(file.toString(), inverted);
      assertThat(warnings(file)).contains("invert the mask").hasLineCount(1);
      circle(corner, new Point(10, 10), 8, Scalar.all(255), -1, 8, 0);
      imwrite(file.toString(), corner);
      assertThat(warnings(file)).contains("storm cannot start").hasLineCount(1);
    }
    try (Mat painted = new Mat(100, 100, CV_8UC3, Scalar.all(90))) {
      circle(painted, new Point(50, 50), 20, Scalar.all(160), -1, 8, 0);
      imwrite(file.toString(), painted);
      assertThat(warnings(file)).contains("not black and white").hasLineCount(1);
    }
    assertThat(warnings(mask("disc.png", 100, false))).isEmpty();
  }

  private String warnings(Path mask) {
    Path pack = folder.resolve("pack");
    return Cli.run("map", "--mask", mask, "--width-m", 4000, "--out", pack, "--force")
        .succeeds()
        .err();
  }

  @Test
  void asksForTheWidth() {
    Path mask = mask("a.png", 40, false);
    Path pack = folder.resolve("pack");
    Cli.run("map", "--mask", mask, "--out", pack).isRefused("--width-m");
    Cli.run("map", "--mask", mask, "--width-m", 8, "--out", pack).isRefused("--width-m", "100");
  }
}
