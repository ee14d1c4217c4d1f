package org.stormtrace.extractor.hud;

import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_imgproc.LINE_AA;
import static org.bytedeco.opencv.global.opencv_imgproc.putText;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Scalar;

/** White on black stencils, 27 px high, for '0' to '9', 'P' (the person) and 'K' (kills). */
record Lettering(Map<Character, Picture> stencils) {
  private static final int ROWS = 27;

  /** The game's own digits and icons, cut from the clocks and counters of the screenshots. */
  static Lettering cutFrom(List<Still> stills) {
    return new Lettering(
        Map.ofEntries(
            Map.entry('0', cut(stills, "grove", 59, 13, 34, 80)),
            Map.entry('1', cut(stills, "depot", 59, 13, 34, 60)),
            Map.entry('2', cut(stills, "depot", 80, 13, 34, 60)),
            Map.entry('3', cut(stills, "depot", 93, 13, 34, 60)),
            Map.entry('4', cut(stills, "grove", 93, 14, 34, 80)),
            Map.entry('5', cut(stills, "factory", 159, 14, 30, 60)),
            Map.entry('6', cut(stills, "repainted", 156, 13, 34, 70)),
            Map.entry('7', cut(stills, "grove", 156, 13, 34, 80)),
            Map.entry('8', cut(stills, "repainted", 93, 13, 34, 70)),
            Map.entry('9', cut(stills, "skydive", 152, 13, 32, 140)),
            Map.entry('P', cut(stills, "depot", 123, 24, 33, 40)),
            Map.entry('K', cut(stills, "depot", 200, 24, 33, 40))));
  }

  private static Picture cut(
      List<Still> stills, String name, int left, int width, int middle, int scenery) {
    Still still = stills.stream().filter(s -> s.name().contains(name)).findFirst().orElseThrow();
    int top = still.box().y() + still.box().size() + middle - ROWS / 2;
    Picture part = still.picture().part(still.box().x() + left, top, width, ROWS);
    byte[] bgr = part.bytes();
    for (int i = 0; i < bgr.length; i += 3) {
      int white = Math.min(bgr[i] & 255, Math.min(bgr[i + 1] & 255, bgr[i + 2] & 255));
      Arrays.fill(bgr, i, i + 3, (byte) (Math.max(0, white - scenery) * 255 / (255 - scenery)));
    }
    return part;
  }

  /** Digits and capitals in one of OpenCV's Hershey fonts, made bold, with icons of plain ovals. */
  static Lettering hershey(int font) {
    Map<Character, Picture> stencils = new HashMap<>();
    for (char c : "0123456789AEHX".toCharArray()) {
      Picture large = Picture.blank(84, 135);
      try (Mat mat = new Mat(135, 84, CV_8UC3, Scalar.all(0))) {
        putText(
            mat,
            String.valueOf(c),
            new Point(6, 103),
            font,
            3.6,
            Scalar.all(255),
            14,
            LINE_AA,
            false);
        mat.data().get(large.bytes());
      }
      Picture small = Picture.blank(14, ROWS);
      small
          .pen()
          .drawImage(
              large.image().getScaledInstance(14, ROWS, Image.SCALE_AREA_AVERAGING), 0, 0, null);
      stencils.put(c, small);
    }
    Picture person = Picture.blank(24, ROWS);
    Graphics2D pen = person.pen();
    pen.fillOval(6, 2, 12, 13);
    pen.fillArc(2, 13, 20, 22, 0, 180);
    Picture kills = Picture.blank(24, ROWS);
    pen = kills.pen();
    pen.fillOval(4, 2, 16, 17);
    pen.fillRect(8, 16, 8, 7);
    pen.setColor(Color.BLACK);
    pen.fillOval(6, 11, 5, 4);
    pen.fillOval(13, 11, 5, 4);
    stencils.put('P', person);
    stencils.put('K', kills);
    return new Lettering(stencils);
  }

  /** Draws outlined text about a middle; a character without a stencil leaves its place empty. */
  void draw(Graphics2D pen, String text, double x, int y) {
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < text.length(); i++) {
        Picture stencil = stencils.get(text.charAt(i));
        if (stencil == null) {
          continue;
        }
        double middle = x + (i - (text.length() - 1) / 2.0) * 13.5;
        int left = (int) Math.round(middle - stencil.width() / 2.0);
        BufferedImage ink = tinted(stencil, pass == 0 ? 0 : 0xffffff);
        for (int shift : pass == 0 ? new int[] {-1, 1} : new int[] {0}) {
          pen.drawImage(ink, left + shift, y - ROWS / 2, null);
          if (shift != 0) {
            pen.drawImage(ink, left, y - ROWS / 2 + shift, null);
          }
        }
      }
    }
  }

  private static BufferedImage tinted(Picture stencil, int rgb) {
    BufferedImage ink = new BufferedImage(stencil.width(), ROWS, BufferedImage.TYPE_INT_ARGB);
    byte[] bgr = stencil.bytes();
    int[] argb = new int[bgr.length / 3];
    Arrays.setAll(argb, i -> (bgr[3 * i] << 24) | rgb);
    ink.setRGB(0, 0, stencil.width(), ROWS, argb, 0, stencil.width());
    return ink;
  }
}
