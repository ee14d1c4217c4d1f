package org.stormtrace.extractor.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.stormtrace.mapdata.rounds.Round.UNREAD;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.testkit.Full;

/** The reader's shapes and limits were set with these screenshots in view: none is held out. */
@Full
class RealHudTest {
  private static List<Still> stills = List.of();

  @BeforeAll
  static void load() throws IOException {
    stills = Still.all();
    assertThat(stills).hasSize(6);
  }

  @Test
  void readsEveryStillWithTheBoxOffByTwoPixels() {
    for (Still still : stills) {
      for (int i = 0; i < 27; i++) {
        Box box = still.box();
        Box off =
            new Box(
                box.x() + 2 * (i % 3 - 1),
                box.y() + 2 * (i / 3 % 3 - 1),
                box.size() + 2 * (i / 9 - 1));
        assertThat(Hud.read(still.picture(), off))
            .as("%s %s", still.name(), off)
            .isEqualTo(still.shown());
      }
    }
  }

  @Test
  void readsMostStillsAsA720pStream(@TempDir Path folder) throws Exception {
    Picture corners = Picture.blank(6 * 300, 420);
    for (int i = 0; i < stills.size(); i++) {
      Still still = stills.get(i);
      corners
          .pen()
          .drawImage(
              still.picture().part(still.box().x(), still.box().y(), 290, 420).image(),
              300 * i,
              0,
              null);
    }
    Picture stream = corners.streamed(2 / 3.0, 30, folder);
    List<HudReading> read = new ArrayList<>();
    for (int i = 0; i < stills.size(); i++) {
      HudReading shown = stills.get(i).shown();
      HudReading hud = Hud.read(stream, new Box(200 * i, 0, stills.get(i).box().size() * 2 / 3));
      assertThat(hud.playersLeft()).isIn(UNREAD, shown.playersLeft());
      assertThat(hud.kills()).isIn(UNREAD, shown.kills());
      assertThat(hud.phase()).isIn(UNREAD, shown.phase());
      read.add(hud);
    }
    System.out.println("720p: " + read);
    assertThat(read).filteredOn(hud -> hud.playersLeft() != UNREAD).hasSizeGreaterThan(3);
    assertThat(read).filteredOn(hud -> hud.kills() != UNREAD).hasSizeGreaterThan(3);
    assertThat(read).filteredOn(hud -> hud.phase() != UNREAD).hasSizeGreaterThan(3);
  }

  @Test
  void readsKillsAndNeverAPartOfThem(@TempDir Path folder) throws Exception {
    List<String> kills =
        new ArrayList<>(IntStream.range(0, 100).mapToObj(String::valueOf).toList());
    Sheet.noCounts().stream().filter(text -> !text.equals("0")).forEach(kills::add);
    List<Picture> sceneries = stills.stream().map(Still::picture).toList();
    Sheet sheet = Sheet.ofKills(Lettering.cutFrom(stills), kills, sceneries, 1);
    int clean = sheet.streamed(1, 30, folder).readWithoutError();
    int small = sheet.streamed(2 / 3.0, 30, folder).readWithoutError();
    System.out.println("kills read at 1080p: " + clean + ", at 720p: " + small);
    assertThat(clean).isGreaterThanOrEqualTo(80);
    assertThat(small).isGreaterThanOrEqualTo(70);
  }

  @Test
  void givesNoPhaseForAnIconOfAnotherColourOrOneThatIsCovered() {
    for (Still still : stills) {
      Box box = still.box();
      Picture swapped = still.picture().part(box.x(), box.y(), 290, 360);
      byte[] bgr = swapped.bytes();
      for (int i = 0; i < bgr.length; i += 3) {
        byte blue = bgr[i];
        bgr[i] = bgr[i + 1];
        bgr[i + 1] = bgr[i + 2];
        bgr[i + 2] = blue;
      }
      Box moved = new Box(0, 0, box.size());
      assertThat(Hud.read(swapped, moved).phase()).as(still.name()).isEqualTo(UNREAD);
      for (int edge = 0; edge < 70; edge++) {
        Picture covered = still.picture().part(box.x(), box.y(), 290, 360);
        Graphics2D pen = covered.pen();
        pen.setColor(new Color(0xd020e0));
        pen.fillRect(0, box.size() + edge, 70, 70);
        assertThat(Hud.read(covered, moved).phase())
            .as("%s below %d", still.name(), edge)
            .isIn(UNREAD, still.shown().phase());
      }
    }
  }

  @Test
  void readsTheGamesDigitsRearrangedAndNeverAPartOfANumber(@TempDir Path folder) throws Exception {
    List<String> counters = new ArrayList<>(Sheet.oneToHundred());
    counters.addAll(Sheet.noCounts());
    List<Picture> sceneries = stills.stream().map(Still::picture).toList();
    Sheet sheet = Sheet.of(Lettering.cutFrom(stills), counters, sceneries, 1);
    assertThat(sheet.readWithoutError()).isGreaterThanOrEqualTo(90);
    assertThat(sheet.streamed(2 / 3.0, 30, folder).readWithoutError()).isGreaterThanOrEqualTo(80);
  }

  @Test
  void readsEachDigitAloneAndAHundred() {
    List<String> counters = List.of("1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "100");
    Sheet sheet =
        Sheet.of(Lettering.cutFrom(stills), counters, List.of(Picture.blank(400, 100)), 1);
    assertThat(sheet.readWithoutError()).isEqualTo(counters.size());
  }

  @Test
  void isSilentOnOtherPartsOfTheStills() {
    for (Still still : stills) {
      for (int y = 100; y + 280 < still.picture().height(); y += 100) {
        for (int x = 0; x + 280 < still.picture().width(); x += 400) {
          assertThat(Hud.read(still.picture(), new Box(x, y, 280))).isEqualTo(HudReading.NONE);
        }
      }
    }
  }
}
