package org.stormtrace.extractor.hud;

import static org.stormtrace.mapdata.rounds.Round.UNREAD;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The white picture on a coloured disc that stands before the storm's clock. A phase is given only
 * if picture and colour agree. Lengths are pixels beside a minimap of 280.
 */
final class PhaseIcon {
  /** From the icon to the person. In the lobby there is no time between them, and no phase. */
  private static final int NEAREST = 88;

  private static final int FARTHEST = 114;

  /** The pictures are drawn for a disc of this radius; later versions of the game enlarge it. */
  private static final double RADIUS = 16;

  private static final double[] ZOOMS = {1, 18 / RADIUS};

  /** The rim of a disc is blurred into the scenery, and is left out. */
  private static final double RIM = 2;

  private static final double MIN_LIKENESS = 0.75;
  private static final double MIN_LEAD = 0.15;
  private static final double MIN_SATURATION = 0.35;

  private record Look(int phase, double fromHueDeg, double toHueDeg, List<Stroke> picture) {}

  private static final Look SKYDIVER =
      new Look(
          HudReading.JUMP_PHASE,
          70,
          130,
          List.of(
              new Stroke(2.4, 2.6, -1, -1.8, 4),
              new Stroke(2, 4.4, -4.6),
              new Stroke(1.1, 1, -2, -3, -4.6, -0.3, -9.4),
              new Stroke(0.9, 4, 0, 8.2, -1, 10.2, -3),
              new Stroke(1.3, -2, 3.6, -7.6, 5.1, -9.6, 3),
              new Stroke(1.3, -1, 4, -2, 7.4, -4, 5.2)));

  private static final Look CLOCK =
      new Look(
          1,
          170,
          215,
          List.of(new Stroke(1.3, circle(11.1)), new Stroke(1.3, -0.3, -6, -0.3, 1.3, 5.2, 2.8)));

  private static final Look CLOUD_WITH_LIGHTNING =
      new Look(
          1,
          265,
          320,
          List.of(
              new Stroke(5, 0.8, -6),
              new Stroke(2.8, -3.6, -4, 4, -4),
              new Stroke(1.2, -8.5, -2.2, 8.5, -2.2),
              new Stroke(2.2, 0.3, 2, 0, 3.5),
              new Stroke(1.2, 2.8, 4, -0.4, 9)));

  private static final Look CLOUD_WITH_ARROWS =
      new Look(
          2,
          265,
          320,
          List.of(
              new Stroke(4.4, -3.9, -0.4, -2.7, -0.4),
              new Stroke(1.2, -11.2, 2.9, 3.8, 2.9),
              new Stroke(0.8, 4.6, -2.6, 11.4, -2.6),
              new Stroke(0.8, 4.6, -0.4, 8.2, -0.2)));

  private static final List<Stencil> STENCILS = new ArrayList<>();

  static {
    for (Look look : List.of(SKYDIVER, CLOCK, CLOUD_WITH_LIGHTNING, CLOUD_WITH_ARROWS)) {
      for (double zoom : ZOOMS) {
        STENCILS.add(new Stencil(look, zoom));
      }
    }
  }

  private record Fit(Stencil stencil, int x, int y, double likeness) {}

  private PhaseIcon() {}

  static int read(Strip strip, Icon person) {
    List<Fit> fits = STENCILS.stream().map(each -> each.bestFit(strip.grey(), person)).toList();
    Fit best = fits.stream().reduce((a, b) -> b.likeness() > a.likeness() ? b : a).orElseThrow();
    Look look = best.stencil().look;
    boolean sure =
        best.likeness() >= MIN_LIKENESS
            && fits.stream()
                .filter(other -> other.stencil().look.phase() != look.phase())
                .allMatch(other -> best.likeness() - other.likeness() >= MIN_LEAD)
            && best.stencil().hasItsColour(strip, best.x(), best.y());
    return sure ? look.phase() : UNREAD;
  }

  private static double[] circle(double radius) {
    return IntStream.rangeClosed(0, 24)
        .mapToDouble(i -> i * Math.PI / 12)
        .flatMap(
            angle ->
                DoubleStream.of(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)))
        .toArray();
  }

  /** The pixels of one icon at one size, from its middle. */
  private static final class Stencil {
    private record Dot(int x, int y, double ink) {}

    private final Look look;
    private final Dot[] dots;
    private final double meanInk;
    private final double inkSpread;

    Stencil(Look look, double zoom) {
      this.look = look;
      List<Dot> inside = new ArrayList<>();
      double radius = zoom * RADIUS - RIM;
      for (int y = (int) -radius; y <= radius; y++) {
        for (int x = (int) -radius; x <= radius; x++) {
          if (x * x + y * y <= radius * radius) {
            double depth = zoom * Stroke.depth(look.picture(), x / zoom, y / zoom);
            inside.add(new Dot(x, y, Math.max(0, Math.min(1, 0.5 + depth / 2))));
          }
        }
      }
      dots = inside.toArray(Dot[]::new);
      double mean = inside.stream().mapToDouble(Dot::ink).average().orElseThrow();
      meanInk = mean;
      inkSpread = inside.stream().mapToDouble(dot -> (dot.ink() - mean) * (dot.ink() - mean)).sum();
    }

    Fit bestFit(Patch grey, Icon person) {
      Fit best = new Fit(this, 0, 0, -1);
      for (int y = (int) person.y() - 1; y <= person.y() + 2; y++) {
        for (int x = (int) person.x() - FARTHEST; x <= person.x() - NEAREST; x++) {
          double likeness = likeness(grey, x, y);
          if (likeness > best.likeness()) {
            best = new Fit(this, x, y, likeness);
          }
        }
      }
      return best;
    }

    private double likeness(Patch grey, int x, int y) {
      double sum = 0;
      double squares = 0;
      double product = 0;
      for (Dot dot : dots) {
        double level = grey.at(x + dot.x(), y + dot.y());
        sum += level;
        squares += level * level;
        product += level * (dot.ink() - meanInk);
      }
      return product / Math.sqrt(inkSpread * (1e-3 + squares - sum * sum / dots.length));
    }

    boolean hasItsColour(Strip strip, int x, int y) {
      int[] sums = new int[3];
      int count = 0;
      for (Dot dot : dots) {
        if (dot.ink() == 0) {
          count++;
          for (int channel = 0; channel < sums.length; channel++) {
            sums[channel] += strip.colour(x + dot.x(), y + dot.y(), channel);
          }
        }
      }
      float[] hsb = Color.RGBtoHSB(sums[2] / count, sums[1] / count, sums[0] / count, null);
      double hueDeg = 360 * hsb[0];
      return hsb[1] >= MIN_SATURATION && hueDeg >= look.fromHueDeg() && hueDeg <= look.toHueDeg();
    }
  }
}
