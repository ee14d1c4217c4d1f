package org.stormtrace.extractor.synthetic;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import org.stormtrace.extractor.image.Box;

/**
 * A synthetic stream. Each route is a round that follows a lobby; in each, an overlay and later a
 * menu hide the minimap for some seconds.
 */
public final class Broadcast {
  /** A frame's size, the minimap's box in it, and the bit rate at 30 frames a second. */
  public record Screen(int width, int height, Box box, int bitsPerS) {
    public static final Screen CONSOLE_720P =
        new Screen(1280, 720, new Box(1018, 40, 185), 3_000_000);
    public static final Screen PC_1080P = new Screen(1920, 1080, new Box(1615, 25, 280), 6_000_000);
  }

  /** A second in which the minimap shows; rounds count from 0. */
  public record Truth(int round, Place place) {}

  private enum View {
    LOBBY,
    PLAY,
    OVERLAY,
    MENU
  }

  private record Moment(View view, int round, int roundS) {}

  private static final int OVERLAY_S = 3;
  private static final int MENU_S = 6;
  private static final int PAN_PX = 400;

  private final BufferedImage map;
  private final List<List<Place>> routes;
  private final List<Moment> seconds = new ArrayList<>();

  public Broadcast(BufferedImage map, List<List<Place>> routes, int lobbyS) {
    this.map = map;
    this.routes = List.copyOf(routes);
    for (int round = 0; round < routes.size(); round++) {
      seconds.addAll(Collections.nCopies(lobbyS, new Moment(View.LOBBY, round, 0)));
      int length = routes.get(round).size();
      for (int s = 0; s < length; s++) {
        boolean overlay = s >= length / 3 && s < length / 3 + OVERLAY_S;
        boolean menu = s >= 2 * length / 3 && s < 2 * length / 3 + MENU_S;
        seconds.add(new Moment(overlay ? View.OVERLAY : menu ? View.MENU : View.PLAY, round, s));
      }
    }
  }

  /** Where the player is at the start of each second of the video in which the minimap shows. */
  public SortedMap<Integer, Truth> truth() {
    SortedMap<Integer, Truth> truth = new TreeMap<>();
    for (int second = 0; second < seconds.size(); second++) {
      Moment moment = seconds.get(second);
      if (moment.view() == View.PLAY) {
        truth.put(
            second, new Truth(moment.round(), routes.get(moment.round()).get(moment.roundS())));
      }
    }
    return truth;
  }

  /** At any frame rate, a frame gets the bits that it has in a stream of 30 frames a second. */
  public Path write(Path file, Screen screen, int fps) {
    Box box = screen.box();
    Minimap minimap = new Minimap(map, box.size());
    Planes world =
        Planes.of(Art.scenery(screen.width() + 2 * PAN_PX, screen.height() + PAN_PX, 101));
    BufferedImage menu = panel(screen.width() * 2 / 5, screen.height(), new Color(0x16305a));
    BufferedImage overlay = panel(box.size() + 20, box.size() + 20, new Color(0x6441a5));
    BufferedImage bars = panel(screen.width() / 4, screen.height() / 12, new Color(0x2c3a48));
    Planes picture = new Planes(screen.width(), screen.height());
    try (Encoder encoder =
        new Encoder(
            file, screen.width(), screen.height(), fps, (long) screen.bitsPerS() * fps / 30)) {
      for (int frame = 0; frame < seconds.size() * fps; frame++) {
        Moment moment = seconds.get(frame / fps);
        picture.copy(
            world,
            (int) (PAN_PX * (1 + Math.sin(frame / 37.0))),
            (int) (PAN_PX * (1 + Math.sin(frame / 59.0)) / 2));
        picture.paint(bars, screen.width() * 3 / 8, screen.height() * 7 / 8);
        switch (moment.view()) {
          case LOBBY -> picture.paint(menu, 0, 0);
          case MENU -> picture.paint(menu, screen.width() - menu.getWidth(), 0);
          case OVERLAY -> picture.paint(overlay, box.x() - 10, box.y() - 10);
          case PLAY ->
              picture.paint(draw(minimap, moment, (double) (frame % fps) / fps), box.x(), box.y());
        }
        encoder.add(picture);
      }
    }
    return file;
  }

  private BufferedImage draw(Minimap minimap, Moment moment, double shareOfSecond) {
    List<Place> route = routes.get(moment.round());
    int last = route.size() - 1;
    Place player =
        route
            .get(moment.roundS())
            .towards(route.get(Math.min(last, moment.roundS() + 1)), shareOfSecond);
    double timeS = moment.roundS() + shareOfSecond;
    return minimap.draw(player, route.get(last), timeS / route.size(), 0.4 * timeS);
  }

  /** Rows of word-like blocks on a plain ground. */
  private static BufferedImage panel(int width, int height, Color ground) {
    BufferedImage panel = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = panel.createGraphics();
    pen.setColor(ground);
    pen.fillRect(0, 0, width, height);
    pen.setColor(Color.WHITE);
    Random random = new Random(width);
    for (int y = 12; y < height - 20; y += 34) {
      for (int x = 12; x < width - 50; x += 20 + random.nextInt(50)) {
        pen.fillRect(x, y, 8 + random.nextInt(24), 12);
      }
    }
    pen.dispose();
    return panel;
  }
}
