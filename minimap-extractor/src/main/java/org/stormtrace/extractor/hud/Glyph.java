package org.stormtrace.extractor.hud;

/**
 * A mark of ink, resampled about its centre of mass in units of its own spread, so that shapes
 * compare whatever their size and their place between pixels.
 */
final class Glyph {
  private static final int COLUMNS = 14;
  private static final int ROWS = 20;

  /** How many standard deviations the samples reach to each side. */
  private static final double REACH = 2.1;

  /** The centre of mass in the patch. */
  final double x;

  final double y;

  /** The standard deviations of the ink's place, in pixels. */
  final double spreadX;

  final double spreadY;

  private final double[] samples = new double[COLUMNS * ROWS];

  /** The patch must hold some ink. */
  Glyph(Patch ink) {
    double mass = 0;
    double sumX = 0;
    double sumY = 0;
    double sumXx = 0;
    double sumYy = 0;
    for (int row = 0; row < ink.height; row++) {
      for (int column = 0; column < ink.width; column++) {
        double level = ink.at(column, row);
        mass += level;
        sumX += level * column;
        sumY += level * row;
        sumXx += level * column * column;
        sumYy += level * row * row;
      }
    }
    x = sumX / mass;
    y = sumY / mass;
    spreadX = Math.sqrt(Math.max(0, sumXx / mass - x * x));
    spreadY = Math.sqrt(Math.max(0, sumYy / mass - y * y));
    sample(ink);
  }

  private void sample(Patch ink) {
    // A narrow mark is not stretched to full width, or a 1 would be all noise.
    double stepX = 2 * REACH * Math.max(spreadX, 0.55 * spreadY) / (COLUMNS - 1);
    double stepY = 2 * REACH * spreadY / (ROWS - 1);
    double sum = 0;
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        double level =
            ink.between(
                x + (column - (COLUMNS - 1) / 2.0) * stepX, y + (row - (ROWS - 1) / 2.0) * stepY);
        samples[row * COLUMNS + column] = level;
        sum += level;
      }
    }
    for (int i = 0; i < samples.length; i++) {
      samples[i] -= sum / samples.length;
    }
    double length = Math.max(1e-9, Math.sqrt(likeness(this)));
    for (int i = 0; i < samples.length; i++) {
      samples[i] /= length;
    }
  }

  /** The correlation of the two shapes, from -1 to 1. */
  double likeness(Glyph other) {
    double sum = 0;
    for (int i = 0; i < samples.length; i++) {
      sum += samples[i] * other.samples[i];
    }
    return sum;
  }
}
