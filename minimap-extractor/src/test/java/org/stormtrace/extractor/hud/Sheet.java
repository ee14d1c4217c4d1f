package org.stormtrace.extractor.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.mapdata.rounds.Round;

/**
 * Many rows of clock, counter and kills in one picture, so that one run of the encoder does all.
 *
 * @param scale 1 for 1080p
 * @param ofKills whether the counters are the kills, and not the players left
 */
record Sheet(Picture picture, List<String> counters, double scale, boolean ofKills) {
  private static final int ACROSS = 6;
  private static final int WIDTH = 300;
  private static final int HEIGHT = 78;
  private static final int TOP = 288;

  static Sheet of(Lettering letters, List<String> counters, List<Picture> sceneries, long seed) {
    return drawn(letters, counters, sceneries, seed, false);
  }

  static Sheet ofKills(Lettering letters, List<String> kills, List<Picture> sceneries, long seed) {
    return drawn(letters, kills, sceneries, seed, true);
  }

  /** Each row is moved a little, and lies on a random part of one of the sceneries. */
  private static Sheet drawn(
      Lettering letters,
      List<String> counters,
      List<Picture> sceneries,
      long seed,
      boolean ofKills) {
    Random random = new Random(seed);
    Picture picture = Picture.blank(ACROSS * WIDTH, TOP + HEIGHT * (counters.size() / ACROSS + 1));
    Graphics2D pen = picture.pen();
    for (int i = 0; i < counters.size(); i++) {
      int left = i % ACROSS * WIDTH;
      int top = TOP + i / ACROSS * HEIGHT;
      Picture scenery = sceneries.get(random.nextInt(sceneries.size()));
      int fromX = random.nextInt(scenery.width() - WIDTH);
      int fromY = random.nextInt(scenery.height() - HEIGHT);
      pen.drawImage(scenery.part(fromX, fromY, WIDTH, HEIGHT).image(), left, top, null);
      int x = left + 105 + random.nextInt(35);
      int y = top + 28 + random.nextInt(8);
      String players = ofKills ? "57" : counters.get(i);
      int gap = players.length() > 2 ? 90 : 77;
      pen.setColor(new Color(0, 0, 0, 150));
      pen.fillOval(x - 16, y - 16, 32, 32);
      pen.fillOval(x + gap - 16, y - 16, 32, 32);
      letters.draw(pen, random.nextInt(4) + ":" + (10 + random.nextInt(50)), x - 54, y);
      letters.draw(pen, "P", x, y);
      letters.draw(pen, players, x + gap / 2.0 - 5, y);
      letters.draw(pen, "K", x + gap, y);
      letters.draw(
          pen, ofKills ? counters.get(i) : String.valueOf(random.nextInt(20)), x + gap + 33, y);
    }
    return new Sheet(picture, counters, 1, ofKills);
  }

  static List<String> oneToHundred() {
    return IntStream.rangeClosed(1, 100).mapToObj(String::valueOf).toList();
  }

  /** Every number with each one of its digits left out, and things that are no count. */
  static List<String> noCounts() {
    List<String> texts =
        new ArrayList<>(List.of("", "0", "00", "07", "101", "250", " 00", "1 0", "10 ", "1  "));
    for (int number = 10; number < 100; number++) {
      texts.add(number % 2 == 0 ? number / 10 + " " : " " + number % 10);
    }
    return texts;
  }

  Sheet streamed(double by, int quantiser, Path folder) throws IOException, InterruptedException {
    return new Sheet(picture.streamed(by, quantiser, folder), counters, by, ofKills);
  }

  /** How many counters are read. Fails if one is read as anything but what it says. */
  int readWithoutError() {
    int read = 0;
    List<String> errors = new ArrayList<>();
    for (int i = 0; i < counters.size(); i++) {
      int size = (int) Math.round(280 * scale) + i % 5 - 2;
      int left = i % ACROSS * WIDTH;
      int top = TOP + i / ACROSS * HEIGHT;
      HudReading hud =
          Hud.read(picture, new Box((int) (left * scale), (int) (top * scale) - size, size));
      int count = ofKills ? hud.kills() : hud.playersLeft();
      if (count != Round.UNREAD) {
        read++;
        if (!counters.get(i).equals(String.valueOf(count))) {
          errors.add("'" + counters.get(i) + "' as " + count);
        }
      }
    }
    assertThat(errors).isEmpty();
    return read;
  }
}
