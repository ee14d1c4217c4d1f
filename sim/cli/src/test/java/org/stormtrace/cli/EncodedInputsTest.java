package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.mapdata.pack.MapPack;

/** Names in users' files arrive in the results, in whichever encoding the files were saved. */
class EncodedInputsTest {
  @TempDir static Path shared;
  @TempDir Path folder;

  @BeforeAll
  static void simulate() {
    Cli.run("simulate", "--players", 3, "--out", shared.resolve("runs")).succeeds();
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1251,,Москва,Новосибирск",
    "Shift_JIS,,東京のサーバー,大阪のルーター",
    "windows-1252,,Zürich,Gießen",
    "UTF-8,,Kraków,Wien",
    "UTF-8,mark,Łódź,東京",
    "UTF-16LE,mark,Łódź,東京",
    "UTF-16BE,mark,Москва,Wien"
  })
  void namesComeBackAsTheyWereTyped(
      Charset charset, @Nullable String mark, String first, String second) throws IOException {
    Map<String, String> files =
        Map.of(
            "net.conf", "[nodes]\nAAA: _\nBBB: _\n[links]\nAAA:BBB delay=5ms\n",
            "weights.csv", "router,weight\nAAA,1\nBBB,3\n",
            "scenario.yaml", "# AAA, BBB\nstudy:\n  network:\n    server: AAA\n",
            "places.csv", "name,x_m,y_m,radius_m,weight\nAAA,300,300,50,1\nBBB,700,700,50,2\n");
    for (Map.Entry<String, String> file : files.entrySet()) {
      String text = file.getValue().replace("AAA", first).replace("BBB", second);
      Files.writeString(
          folder.resolve(file.getKey()), mark == null ? text : "\uFEFF" + text, charset);
    }

    Path study = folder.resolve("study");
    Cli.run(
            "study",
            shared.resolve("runs"),
            "--schemes",
            "unicast",
            "--config",
            folder.resolve("scenario.yaml"),
            "--topology",
            folder.resolve("net.conf"),
            "--set",
            "network.weights=" + folder.resolve("weights.csv"),
            "--out",
            study)
        .succeeds();
    assertThat(Files.readString(study.resolve("links.csv"))).contains(first, second);

    BufferedImage land = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
    for (int pixel = 1000; pixel < 9000; pixel++) {
      land.setRGB(pixel % 100, pixel / 100, 0xFFFFFF);
    }
    Path mask = folder.resolve("mask.png");
    ImageIO.write(land, "png", mask.toFile());
    Path pack = folder.resolve("pack");
    Cli.run(
            "map",
            "--mask",
            mask,
            "--width-m",
            1000,
            "--places",
            folder.resolve("places.csv"),
            "--out",
            pack)
        .succeeds();
    assertThat(Files.readString(pack.resolve(MapPack.PLACES))).contains(first, second);
    Cli.run("verify", study, pack).succeeds();
  }
}
