package org.stormtrace.extractor.locate;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.extractor.image.Box;
import org.stormtrace.extractor.image.ScreenImage;

/**
 * How well a frame agrees with the map in and around a box that has matched. A pixel counts for the
 * match if both pictures have the same detail there, against it if they differ, and not at all if
 * both are plain. Brightness is compared as well as colour, which compression smears over edges.
 */
final class Agreement {
  /** How far beyond each side of the box the pictures are compared, in shares of its side. */
  static final double MARGIN = 0.625;

  private static final int BOX_PX = 128;
  private static final int MARGIN_PX = (int) (MARGIN * BOX_PX);
  private static final int SIDE_PX = BOX_PX + 2 * MARGIN_PX;
  private static final double SIGMA_PX = 2.5;

  /** Pictures that correlate by this much neither agree nor disagree. */
  private static final double NEUTRAL_CORRELATION = 0.2;

  /** The centre is left out, or an icon on a plain square would agree with any spot on the map. */
  private static final int MARKER_PX = BOX_PX / 4;

  /** So is the rim, or the box's own outline would agree with any square field. */
  private static final int RIM_PX = BOX_PX / 12;

  private static final int STRIP_PX = BOX_PX / 4;

  /** Running sums: of the columns as high as the box, and of the rows as wide as it. */
  private final double[] columns = new double[SIDE_PX + 1];

  private final double[] rows = new double[SIDE_PX + 1];

  /** The detail of each channel, in the frame and in the map. */
  private final List<GreyImage> seen;

  private final List<GreyImage> expected;

  /** With {@code grey}, only brightness is compared. */
  Agreement(ScreenImage frame, Box box, ScreenImage map, MapMatch match, boolean grey) {
    double half = box.size() / 2.0;
    seen = detail(frame, box.x() + half, box.y() + half, box.size(), grey);
    expected = detail(map, match.xPx(), match.yPx(), match.spanPx(), grey);
    for (int line = 0; line < SIDE_PX; line++) {
      columns[line + 1] = columns[line] + sum(MARGIN_PX * SIDE_PX + line, SIDE_PX);
      rows[line + 1] = rows[line] + sum(line * SIDE_PX + MARGIN_PX, 1);
    }
  }

  /**
   * The agreement between two parallel lines, along the box. The whole box has at most about 0.5.
   *
   * @param from 0 at the box's first side, and 1 at its second; so too {@code to}
   */
  double between(double from, double to, boolean upright) {
    double[] sums = upright ? columns : rows;
    return before(sums, to) - before(sums, from);
  }

  /** The correlation within the box, of colour and brightness together. */
  double within() {
    int side = BOX_PX - 2 * RIM_PX;
    return correlation(MARGIN_PX + RIM_PX, MARGIN_PX + RIM_PX, side, side);
  }

  /** The highest correlation of the four strips that lie beyond the box's sides. */
  double beyond() {
    int near = MARGIN_PX - STRIP_PX;
    int far = MARGIN_PX + BOX_PX;
    return Math.max(
        Math.max(
            correlation(near, MARGIN_PX, STRIP_PX, BOX_PX),
            correlation(far, MARGIN_PX, STRIP_PX, BOX_PX)),
        Math.max(
            correlation(MARGIN_PX, near, BOX_PX, STRIP_PX),
            correlation(MARGIN_PX, far, BOX_PX, STRIP_PX)));
  }

  private double correlation(int left, int top, int width, int height) {
    double product = 0;
    double seenEnergy = 0;
    double expectedEnergy = 0;
    for (int channel = 0; channel < seen.size(); channel++) {
      float[] a = seen.get(channel).part(left, top, width, height).values;
      float[] b = expected.get(channel).part(left, top, width, height).values;
      for (int i = 0; i < a.length; i++) {
        product += a[i] * b[i];
        seenEnergy += a[i] * a[i];
        expectedEnergy += b[i] * b[i];
      }
    }
    double least = CoarseMap.MIN_ENERGY * seen.size() * width * height;
    return product / Math.sqrt(Math.max(least, seenEnergy) * Math.max(least, expectedEnergy));
  }

  private static double before(double[] sums, double share) {
    double place = Math.max(0, Math.min(SIDE_PX, MARGIN_PX + share * BOX_PX));
    int line = Math.min(SIDE_PX - 1, (int) place);
    return sums[line] + (place - line) * (sums[line + 1] - sums[line]);
  }

  /** Along one line that is as long as the box. */
  private double sum(int start, int stride) {
    double sum = 0;
    for (int channel = 0; channel < seen.size(); channel++) {
      float[] a = seen.get(channel).values;
      float[] b = expected.get(channel).values;
      for (int at = start; at < start + BOX_PX * stride; at += stride) {
        sum += a[at] * b[at] - NEUTRAL_CORRELATION * (a[at] * a[at] + b[at] * b[at]) / 2;
      }
    }
    return sum / (seen.size() * BOX_PX * BOX_PX);
  }

  /** The detail in and around a square of a picture; what lies outside the picture is 0. */
  private static List<GreyImage> detail(
      ScreenImage picture, double centreX, double centreY, double sidePx, boolean grey) {
    double scale = BOX_PX / sidePx;
    double reach = SIDE_PX / 2.0 / scale;
    int left = (int) Math.max(0, Math.min(picture.width() - 1, centreX - reach));
    int top = (int) Math.max(0, Math.min(picture.height() - 1, centreY - reach));
    int width = (int) Math.max(1, Math.min(picture.width(), centreX + reach) - left);
    int height = (int) Math.max(1, Math.min(picture.height(), centreY + reach) - top);
    int newWidth = (int) Math.max(1, Math.round(width * scale));
    int newHeight = (int) Math.max(1, Math.round(height * scale));
    ColourImage pixels =
        ColourImage.resized(picture, left, top, width, height, newWidth, newHeight);
    int x = (int) Math.round((centreX - left) * newWidth / width) - SIDE_PX / 2;
    int y = (int) Math.round((centreY - top) * newHeight / height) - SIDE_PX / 2;
    return Stream.of(grey, true)
        .distinct()
        .map(brightness -> GreyImage.of(pixels, brightness))
        .map(channel -> channel.detail(SIGMA_PX).part(x, y, SIDE_PX, SIDE_PX))
        .map(detail -> detail.withoutCentre((SIDE_PX - MARKER_PX) / 2))
        .toList();
  }
}
