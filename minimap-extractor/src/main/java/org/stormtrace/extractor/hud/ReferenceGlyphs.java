package org.stormtrace.extractor.hud;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * Plain bold digits, a head on shoulders and a skull, drawn with a round pen, and the test for
 * each.
 */
final class ReferenceGlyphs {
  /** Pen strokes as x, y, x, y and so on, for digits 12 wide and 18 high. */
  private static final double[][][] STROKES = {
    {
      {
        6, 1.5, 3.6, 2.3, 2.2, 5, 1.8, 9, 2.2, 13, 3.6, 15.7, 6, 16.5, 8.4, 15.7, 9.8, 13, 10.2, 9,
        9.8, 5, 8.4, 2.3, 6, 1.5
      }
    },
    {{2.4, 4.8, 6.4, 1.5, 7.2, 1.5, 7.2, 16.6}},
    {
      {
        1.8, 3, 3.8, 1.8, 6, 1.5, 8.4, 2.2, 9.6, 4.6, 8.8, 7.6, 6, 11, 1.8, 15.4, 1.8, 16.4, 10.8,
        16.4
      }
    },
    {
      {1.8, 2.6, 5.6, 1.5, 8.4, 2.1, 9.5, 4.4, 8.4, 7, 6, 8.5, 4, 8.6},
      {6, 8.6, 8.8, 9.8, 10, 12.4, 8.8, 15.4, 5.4, 16.5, 1.4, 15.8}
    },
    {{9, 16.6, 9, 1.5, 8.2, 1.5, 1.2, 12, 1.2, 12.8, 11.6, 12.8}},
    {{9.4, 1.6, 3, 1.6, 2.4, 8.2, 6, 7.8, 8.8, 8.9, 9.9, 12, 8.7, 15.3, 5.4, 16.5, 1.6, 15.8}},
    {
      {
        9.4, 1.5, 6.4, 1.6, 3.6, 3.2, 2.1, 6.6, 1.8, 11, 2.8, 14.8, 6, 16.5, 9, 15.4, 10.2, 12, 9.3,
        8.7, 6.8, 7.6, 4.2, 8.4, 2, 10.6
      }
    },
    {{1.2, 1.6, 10.4, 1.6, 10.4, 2.4, 4.2, 16.6}},
    {
      {
        6, 8.5, 3.2, 6.7, 2.3, 4.4, 3.4, 2.1, 6, 1.4, 8.6, 2.1, 9.7, 4.4, 8.8, 6.7, 6, 8.5, 3, 10.5,
        1.8, 13.2, 3, 15.8, 6, 16.6, 9, 15.8, 10.2, 13.2, 9, 10.5, 6, 8.5
      }
    },
    {
      {
        2.6, 16.5, 5.6, 16.4, 8.4, 14.8, 9.9, 11.4, 10.2, 7, 9.2, 3.2, 6, 1.5, 3, 2.6, 1.8, 6, 2.7,
        9.3, 5.2, 10.4, 7.8, 9.6, 10, 7.4
      }
    }
  };

  private static final double PEN_RADIUS = 1.6;
  private static final int MARGIN = 3;
  private static final double DIGIT_LIKENESS = 0.8;
  private static final double PERSON_LIKENESS = 0.88;
  private static final double SKULL_LIKENESS = 0.8;

  /** The least lead over every other digit, as a share of the lead that a perfect digit has. */
  private static final double LEAD = 0.4;

  private static final List<Glyph> DIGITS =
      Arrays.stream(STROKES).map(ReferenceGlyphs::drawn).toList();
  private static final Glyph PERSON = new Glyph(Patch.of(27, 29, ReferenceGlyphs::personInk));
  private static final Glyph SKULL = skull();

  private ReferenceGlyphs() {}

  static boolean isPerson(Glyph mark) {
    return mark.likeness(PERSON) >= PERSON_LIKENESS;
  }

  static boolean isSkull(Glyph mark) {
    return mark.likeness(SKULL) >= SKULL_LIKENESS;
  }

  /** The digit that the mark is, if it is much like one and clearly less like all others. */
  static OptionalInt digit(Glyph mark) {
    double[] likeness = new double[DIGITS.size()];
    int best = 0;
    for (int digit = 0; digit < likeness.length; digit++) {
      likeness[digit] = mark.likeness(DIGITS.get(digit));
      if (likeness[digit] > likeness[best]) {
        best = digit;
      }
    }
    Glyph model = DIGITS.get(best);
    double size = mark.spreadY / model.spreadY;
    double slimness = mark.spreadX / model.spreadX / size;
    boolean sure =
        likeness[best] >= DIGIT_LIKENESS
            && size > 0.85
            && size < 1.2
            && slimness > 0.7
            && slimness < 1.25;
    double lead = Double.POSITIVE_INFINITY;
    for (int other = 0; other < likeness.length; other++) {
      if (other != best) {
        double perfectLead = 1 - model.likeness(DIGITS.get(other));
        lead = Math.min(lead, (likeness[best] - likeness[other]) / perfectLead);
      }
    }
    return sure && lead >= LEAD ? OptionalInt.of(best) : OptionalInt.empty();
  }

  private static Glyph drawn(double[][] lines) {
    List<Stroke> strokes = Arrays.stream(lines).map(line -> new Stroke(PEN_RADIUS, line)).toList();
    Patch.Painter ink = (x, y) -> 0.5 + Stroke.depth(strokes, x - MARGIN, y - MARGIN) / 1.5;
    return new Glyph(Patch.of(13 + 2 * MARGIN, 19 + 2 * MARGIN, ink));
  }

  private static Glyph skull() {
    List<Stroke> bone = List.of(new Stroke(7.7, 0, -3.4, 0, 1), new Stroke(2, -1.6, 8.4, 1.6, 8.4));
    List<Stroke> holes =
        List.of(new Stroke(2, -3.8, 2.3), new Stroke(2, 3.8, 2.3), new Stroke(1.1, 0, 6, 0, 7));
    Patch.Painter depth =
        (x, y) ->
            Math.min(Stroke.depth(bone, x - 11, y - 14), -Stroke.depth(holes, x - 11, y - 14));
    return new Glyph(Patch.of(23, 29, (x, y) -> 0.5 + depth.level(x, y) / 1.5));
  }

  private static double personInk(int x, int y) {
    double head = 5.6 - StrictMath.hypot(x - 13, (y - 8) / 1.1);
    double shoulders = 10 - StrictMath.hypot(x - 13, (y - 22) * (y < 22 ? 1.15 : 2.6));
    return 0.5 + Math.max(head, shoulders);
  }
}
