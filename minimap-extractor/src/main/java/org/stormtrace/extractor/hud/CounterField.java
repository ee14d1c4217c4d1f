package org.stormtrace.extractor.hud;

import static org.stormtrace.mapdata.rounds.Round.UNREAD;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The space for a number after an icon. It is read only if all of its ink is digits, in one line
 * and in the middle, so that a covered digit gives no reading instead of a shorter number. Lengths
 * are pixels beside a minimap of 280.
 */
final class CounterField {
  /** From the middle of an icon to the edge of its disc. */
  private static final int DISC = 17;

  private static final int ROWS = 27;
  private static final double DIGIT_PITCH = 13.8;

  /** How far left of halfway between the icons the number's middle is. */
  private static final double OFFSET = 5;

  /** From the skull to the middle of the kills, and to the end of their field. */
  private static final double KILLS_MIDDLE = 33;

  private static final int KILLS_END = 54;

  /** Under half of the shift that a lost digit causes, which is half a pitch. */
  private static final double OFF_CENTRE = 3.2;

  /** The ink of a 7 is centred 2 px above the line, and the icon is placed to about 1 px. */
  private static final double OFF_LINE = 4.5;

  /** A column with less ink than this is a gap. */
  private static final double GAP = 0.9;

  private static final double LEAST_CONTRAST = 0.25;

  private record Span(int from, int to) {}

  private CounterField() {}

  /** The number between the person and the next icon, from 1 to 100, or {@code UNREAD}. */
  static int playersLeft(Patch strip, Icon person, Icon next) {
    double middle = (person.x() + next.x()) / 2 - OFFSET;
    int number = read(strip, person, middle, (int) Math.round(next.x()) - DISC);
    return number >= 1 && number <= 100 ? number : UNREAD;
  }

  /** The number after the skull, from 0 to 99, or {@code UNREAD}. */
  static int kills(Patch strip, Icon skull) {
    int right = (int) Math.round(skull.x()) + KILLS_END;
    int number = right > strip.width ? UNREAD : read(strip, skull, skull.x() + KILLS_MIDDLE, right);
    return number < 100 ? number : UNREAD;
  }

  /** The number between an icon's disc and the column {@code right}, or {@code UNREAD}. */
  private static int read(Patch strip, Icon icon, double middleX, int right) {
    int left = (int) Math.round(icon.x()) + DISC - 3;
    int top = (int) Math.round(icon.y()) - ROWS / 2;
    Patch ink = ink(strip.cut(left, top, right - left, ROWS));
    List<Span> spans = spans(ink);
    if (spans.isEmpty() || spans.size() > 3) {
      return UNREAD;
    }
    double middle = middleX - left;
    int number = 0;
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      Glyph mark = new Glyph(ink.cut(span.from(), 0, span.to() - span.from(), ROWS));
      OptionalInt digit = ReferenceGlyphs.digit(mark);
      double place = middle + (i - (spans.size() - 1) / 2.0) * DIGIT_PITCH;
      double offCentre = (span.from() + span.to() - 1) / 2.0 - place;
      if (digit.isEmpty()
          || Math.abs(offCentre) > OFF_CENTRE
          || Math.abs(mark.y - (ROWS - 1) / 2.0) > OFF_LINE
          || (i > 0 && number == 0)) {
        return UNREAD;
      }
      number = 10 * number + digit.getAsInt();
    }
    return number;
  }

  /**
   * How far each pixel stands out. Digits have a dark outline, so whatever is reached from the
   * field's edge without crossing darker pixels is scenery, however bright it is.
   */
  private static Patch ink(Patch grey) {
    Patch scenery = grey.reachedFromEdge();
    double white = grey.quantile(0.98);
    // Scenery also shows through the holes of digits, where no path leads.
    double floor = Math.max(0.4 * white, Math.min(0.75 * white, scenery.quantile(0.85)));
    Patch ink = new Patch(grey.width, grey.height);
    for (int y = 0; y < grey.height; y++) {
      for (int x = 0; x < grey.width; x++) {
        double black = Math.max(scenery.at(x, y) + 0.03, floor);
        double contrast = Math.max(LEAST_CONTRAST, white - black);
        ink.set(x, y, (grey.at(x, y) - black) / (0.8 * contrast));
      }
    }
    return ink;
  }

  /** The runs of inked columns, one for each digit. */
  private static List<Span> spans(Patch ink) {
    List<Span> spans = new ArrayList<>();
    int from = 0;
    double mass = 0;
    for (int x = 0; x <= ink.width; x++) {
      double column = ink.columnSum(x);
      if (column >= GAP) {
        mass += column;
        continue;
      }
      // Compression leaves specks; the lightest digit has ten times their ink.
      if (mass > 6) {
        split(ink, from, x, spans);
      }
      from = x + 1;
      mass = 0;
    }
    return spans;
  }

  /** Blur joins neighbours, which are parted at the thinnest column near each pitch. */
  private static void split(Patch ink, int from, int to, List<Span> spans) {
    int digits = (int) Math.round((to - from + 1) / DIGIT_PITCH);
    if (digits <= 1) {
      spans.add(new Span(from, to));
      return;
    }
    int even = from + (to - from) / digits;
    int thinnest = even;
    for (int x = even - 3; x <= even + 3; x++) {
      if (ink.columnSum(x) < ink.columnSum(thinnest)) {
        thinnest = x;
      }
    }
    spans.add(new Span(from, thinnest));
    split(ink, thinnest + 1, to, spans);
  }
}
