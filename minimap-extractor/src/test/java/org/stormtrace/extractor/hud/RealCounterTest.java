package org.stormtrace.extractor.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.extractor.Box;

/** The reader's shapes and limits were set with these screenshots in view: none is held out. */
class RealCounterTest {
  private static List<Still> stills = List.of();

  @BeforeAll
  static void load() throws IOException {
    stills = Still.all();
    assertThat(stills).hasSize(6);
  }

  @Test
  void readsEveryStillWithTheBoxOffByTwoPixels() {
    try (PlayersLeft reader = new PlayersLeft()) {
      for (Still still : stills) {
        for (int i = 0; i < 27; i++) {
          Box box = still.box();
          Box off =
              new Box(
                  box.x() + 2 * (i % 3 - 1),
                  box.y() + 2 * (i / 3 % 3 - 1),
                  box.size() + 2 * (i / 9 - 1));
          assertThat(reader.read(still.picture(), off))
              .as("%s %s", still.name(), off)
              .hasValue(still.playersLeft());
        }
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
    int read = 0;
    try (PlayersLeft reader = new PlayersLeft()) {
      for (int i = 0; i < stills.size(); i++) {
        Still still = stills.get(i);
        OptionalInt count = reader.read(stream, new Box(200 * i, 0, still.box().size() * 2 / 3));
        assertThat(count).isIn(OptionalInt.empty(), OptionalInt.of(still.playersLeft()));
        read += count.isPresent() ? 1 : 0;
      }
    }
    assertThat(read).isGreaterThan(3);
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
    try (PlayersLeft reader = new PlayersLeft()) {
      for (Still still : stills) {
        for (int y = 100; y + 280 < still.picture().height(); y += 100) {
          for (int x = 0; x + 280 < still.picture().width(); x += 400) {
            assertThat(reader.read(still.picture(), new Box(x, y, 280))).isEmpty();
          }
        }
      }
    }
  }
}
