package org.stormtrace.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.stormtrace.testkit.Outside;

/** Renders saved SVG files as an author's tools would, and compares pictures. */
final class Inkscape {
  /**
   * The most by which two pictures' mean red, green or blue differs in any square, from 0 to 255.
   *
   * @param atText in squares that hold text or something as dark. Renderers place and smooth
   *     letters differently
   */
  record Difference(double atText, double elsewhere) {}

  /** Twelve of the figure's pixels, or a letter's height. */
  private static final int SQUARE_PX = 36;

  private final Path program = Outside.program("inkscape");

  /** Writes a PNG file beside each. {@code home} takes Inkscape's own files. */
  void render(List<Path> svgs, int widthPx, Path home) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(program.toString(), "--export-type=png", "--export-width=" + widthPx));
    svgs.forEach(svg -> command.add(svg.toString()));
    Path log = home.resolve("inkscape.log");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().put("INKSCAPE_PROFILE_DIR", home.toString());
    assertThat(builder.start().waitFor()).as(Files.readString(log)).isZero();
  }

  static Path renderingOf(Path svg) {
    return svg.resolveSibling(svg.getFileName().toString().replace(".svg", ".png"));
  }

  static Difference difference(Path first, Path second) throws IOException {
    BufferedImage one = ImageIO.read(first.toFile());
    BufferedImage other = ImageIO.read(second.toFile());
    assertThat(List.of(other.getWidth(), other.getHeight()))
        .isEqualTo(List.of(one.getWidth(), one.getHeight()));
    double atText = 0;
    double elsewhere = 0;
    for (int top = 0; top + SQUARE_PX <= one.getHeight(); top += SQUARE_PX) {
      for (int left = 0; left + SQUARE_PX <= one.getWidth(); left += SQUARE_PX) {
        int[] ones = square(one, left, top);
        int[] others = square(other, left, top);
        double most =
            IntStream.of(0, 8, 16)
                .mapToDouble(shift -> Math.abs(mean(ones, shift) - mean(others, shift)))
                .max()
                .orElseThrow();
        if (holdsInk(ones) || holdsInk(others)) {
          atText = Math.max(atText, most);
        } else {
          elsewhere = Math.max(elsewhere, most);
        }
      }
    }
    return new Difference(atText, elsewhere);
  }

  /** A square's pixels as 0xRRGGBB. {@code getRGB} would take several times as long. */
  private static int[] square(BufferedImage picture, int left, int top) {
    int bands = picture.getRaster().getNumBands();
    byte[] samples =
        (byte[]) picture.getRaster().getDataElements(left, top, SQUARE_PX, SQUARE_PX, null);
    int[] pixels = new int[SQUARE_PX * SQUARE_PX];
    for (int pixel = 0; pixel < pixels.length; pixel++) {
      for (int band = 0; band < 3; band++) {
        pixels[pixel] = (pixels[pixel] << 8) | (samples[pixel * bands + band] & 0xff);
      }
    }
    return pixels;
  }

  /** Whether red, green and blue of some pixel are all below half. */
  private static boolean holdsInk(int[] pixels) {
    return IntStream.of(pixels).anyMatch(pixel -> (pixel & 0x808080) == 0);
  }

  private static double mean(int[] pixels, int shift) {
    long sum = 0;
    for (int pixel : pixels) {
      sum += (pixel >> shift) & 0xff;
    }
    return (double) sum / pixels.length;
  }
}
