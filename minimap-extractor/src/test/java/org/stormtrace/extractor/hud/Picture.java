package org.stormtrace.extractor.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;
import org.stormtrace.extractor.image.ScreenImage;
import org.stormtrace.testkit.Outside;

/** A frame to draw on, which refuses a crop that leaves it. */
record Picture(BufferedImage image) implements ScreenImage {
  static Picture blank(int width, int height) {
    return new Picture(new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR));
  }

  @Override
  public int width() {
    return image.getWidth();
  }

  @Override
  public int height() {
    return image.getHeight();
  }

  @Override
  public Mat crop(int x, int y, int width, int height) {
    Mat mat = new Mat(height, width, CV_8UC3);
    mat.data().put(part(x, y, width, height).bytes());
    return mat;
  }

  Picture part(int x, int y, int width, int height) {
    if (x < 0 || y < 0 || x + width > width() || y + height > height()) {
      throw new AssertionError("a crop leaves the frame");
    }
    Picture part = blank(width, height);
    for (int row = 0; row < height; row++) {
      System.arraycopy(
          bytes(), 3 * ((y + row) * width() + x), part.bytes(), 3 * row * width, 3 * width);
    }
    return part;
  }

  /** Scaled, and through H.264 with halved colour resolution at a fixed quantiser. */
  Picture streamed(double scale, int quantiser, Path folder)
      throws IOException, InterruptedException {
    Picture result =
        blank(
            (int) Math.round(width() * scale / 2) * 2, (int) Math.round(height() * scale / 2) * 2);
    Files.write(folder.resolve("in.raw"), bytes());
    ffmpeg(
        folder,
        "-f rawvideo -pix_fmt bgr24 -s "
            + width()
            + "x"
            + height()
            + " -i in.raw -s "
            + result.width()
            + "x"
            + result.height()
            + " -pix_fmt yuv420p -c:v libx264 -preset veryfast -i_qfactor 1 -qp "
            + quantiser
            + " stream.h264");
    ffmpeg(folder, "-i stream.h264 -f rawvideo -pix_fmt bgr24 out.raw");
    ByteBuffer.wrap(Files.readAllBytes(folder.resolve("out.raw"))).get(result.bytes());
    return result;
  }

  private static void ffmpeg(Path folder, String arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Outside.program("ffmpeg").toString()));
    command.addAll(List.of(("-nostdin -y -v error " + arguments).split(" ")));
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }

  byte[] bytes() {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  Graphics2D pen() {
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    return pen;
  }
}
