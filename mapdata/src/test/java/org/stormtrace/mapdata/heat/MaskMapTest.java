package org.stormtrace.mapdata.heat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.pack.MapPack;

/** The mask has 10 m to a pixel, and land from 200 to 800 m in x and from 100 to 500 m in y. */
class MaskMapTest {
  private static final String HEADER = "name,x_m,y_m,radius_m,weight\n";

  @TempDir Path folder;

  private GameMap build(int heightPx, String places) throws IOException {
    BufferedImage image = new BufferedImage(100, heightPx, BufferedImage.TYPE_INT_RGB);
    for (int at = 0; at < 60 * 40; at++) {
      image.setRGB(20 + at % 60, 10 + at / 60, 0xFFFFFF);
    }
    Path mask = folder.resolve("mask.png");
    ImageIO.write(image, "png", mask.toFile());
    Path table = places == null ? null : Files.writeString(folder.resolve("places.csv"), places);
    new MaskMap(mask, 1000, table, "test", "").write(folder.resolve("pack"), true, Masks.PNG);
    return MapPack.read(folder.resolve("pack")).map();
  }

  @ParameterizedTest
  @CsvSource({"100,1000", "101,1000", "60,1000", "150,1500"})
  void theIslandKeepsItsPlaceAndSizeWhateverTheMasksShape(int heightPx, int sideM)
      throws IOException {
    GameMap map = build(heightPx, null);
    assertThat(map.widthM()).isEqualTo(sideM);
    assertThat((Object) map.island().bounds()).isEqualTo(new Envelope(200, 800, 100, 500));
    assertThat(map.pointsOfInterest()).isEmpty();
    assertThat(map.heat().mean()).isZero();
  }

  @Test
  void heatIsTheWeightAsAShareOfTheGreatestAndEndsAtTheCoast() throws IOException {
    GameMap map = build(100, HEADER + "Town,400,300,100,8\nPort,799,300,100,2\nHut,600,150,1,4\n");
    assertThat(map.heat().at(490, 300)).isEqualTo(1);
    assertThat(map.heat().at(510, 300)).isZero();
    assertThat(map.heat().at(790, 300)).isEqualTo(0.25);
    assertThat(map.heat().at(810, 300)).isZero();
    assertThat(map.heat().at(600, 150)).isEqualTo(0.5);
    double circleM2 = Math.PI * 100 * 100;
    assertThat(map.pointsOfInterest().get(0).area().areaM2())
        .isCloseTo(circleM2, withinPercentage(3));
    assertThat(map.pointsOfInterest().get(1).area().areaM2())
        .isCloseTo(circleM2 / 2, withinPercentage(3));
    assertThat(folder.resolve("pack").resolve(MapPack.PLACES)).content().contains("\"Port\"");
  }

  @Test
  void aSpreadsheetsTableGivesTheSameMap() throws IOException {
    build(100, HEADER + "\"Bad Ischl, Ost\",400.5,300,100,8\n");
    String clean = MapPack.read(folder.resolve("pack")).sha256();
    build(100, "\uFEFFTowns\r\nWeight;Name;X_m;Y_m;Radius_m\r\n\r\n8;Bad Ischl, Ost;400,5;300;100");
    assertThat(MapPack.read(folder.resolve("pack")).sha256()).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Reef,100,100,50,1   | line 2 | is not on land
          Far,1200,300,50,1   | x_m    | must be from 0 to 1000
          Dot,400,300,0,1     | radius | must be from 1
          Bad,400,300,50,-1   | weight | must be from 0
          Bad,400,300,50,     | weight | line 2
          Cold,400,300,50,0   | places | no place with a weight above 0
          """)
  void refusesAPlaceThatCannotBe(String row, String place, String cause) {
    assertThatThrownBy(() -> build(100, HEADER + row))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("places.csv", place, cause);
    assertThat(folder.resolve("pack")).doesNotExist();
  }
}
