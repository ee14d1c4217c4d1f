package org.stormtrace.extractor.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.opencv.global.opencv_imgproc.FONT_HERSHEY_SIMPLEX;
import static org.stormtrace.mapdata.rounds.Round.UNREAD;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.stormtrace.extractor.image.Box;

/** Drawn counters, in a font that the reader's shapes were not made from. */
class HudTest {
  private static final Lettering LETTERS = Lettering.hershey(FONT_HERSHEY_SIMPLEX);
  private static final Box FIRST = new Box(0, 8, 280);

  private static Sheet sheet(Lettering letters, List<String> counters) {
    Picture scenery = Picture.blank(900, 300);
    Graphics2D pen = scenery.pen();
    pen.setPaint(
        new GradientPaint(0, 0, new Color(20, 60, 10), 900, 300, new Color(150, 190, 230)));
    pen.fillRect(0, 0, 900, 300);
    return Sheet.of(letters, counters, List.of(scenery), 2);
  }

  /** This font has digits unlike the game's, such as a bare 1, and silence is right for them. */
  @Test
  void readsNoNumberWronglyInAnotherFont() {
    assertThat(sheet(LETTERS, Sheet.oneToHundred()).readWithoutError()).isPositive();
  }

  @Test
  void readsOneAndTwoDigits() {
    List<String> counters = List.of("2", "20", "24");
    assertThat(sheet(LETTERS, counters).readWithoutError()).isEqualTo(counters.size());
  }

  @Test
  void isSilentOnCoveredDigitsLettersAndImpossibleCounts() {
    assertThat(sheet(LETTERS, Sheet.noCounts()).readWithoutError()).isZero();
    assertThat(sheet(LETTERS, List.of("A", "E", "H", "X", "2X", "E2")).readWithoutError()).isZero();
  }

  @Test
  void takesNeitherClockNorKillsWhenThePersonIsMissing() {
    Map<Character, Picture> stencils = new HashMap<>(LETTERS.stencils());
    stencils.put('P', Objects.requireNonNull(stencils.get('K')));
    assertThat(sheet(new Lettering(stencils), Sheet.oneToHundred()).readWithoutError()).isZero();
  }

  @Test
  void isRightOrSilentWhereverTheFrameEnds() {
    Picture whole = sheet(LETTERS, List.of("24")).picture();
    assertThat(Hud.read(whole.part(0, 0, 280, 345), FIRST).playersLeft()).isEqualTo(24);
    assertThat(Hud.read(whole.part(0, 0, 280, 288), FIRST)).isEqualTo(HudReading.NONE);
    for (int cut = 0; cut < 280; cut += 2) {
      assertThat(
              List.of(
                  Hud.read(whole.part(0, 0, 280 - cut, 360), FIRST).playersLeft(),
                  Hud.read(whole.part(0, 0, 280, 360 - cut / 2), FIRST).playersLeft()))
          .isSubsetOf(UNREAD, 24);
    }
  }

  @Test
  void isSilentOnBlackWhiteAndNoise() {
    Picture frame = Picture.blank(300, 400);
    assertThat(Hud.read(frame, FIRST)).isEqualTo(HudReading.NONE);
    Arrays.fill(frame.bytes(), (byte) 255);
    assertThat(Hud.read(frame, FIRST)).isEqualTo(HudReading.NONE);
    new Random(3).nextBytes(frame.bytes());
    assertThat(Hud.read(frame, FIRST)).isEqualTo(HudReading.NONE);
  }
}
