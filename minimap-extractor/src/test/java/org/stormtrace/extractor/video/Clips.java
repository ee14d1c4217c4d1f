package org.stormtrace.extractor.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bytedeco.opencv.opencv_core.Mat;
import org.stormtrace.testkit.Outside;

/**
 * Small videos made by the system's ffmpeg, which shares no code path with the reader's choices.
 */
public final class Clips {
  private Clips() {}

  /** Runs ffmpeg with arguments parted by spaces, in the folder of the output. */
  public static Path ffmpeg(Path out, String arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(Outside.program("ffmpeg").toString(), "-v", "error", "-nostdin", "-y"));
    command.addAll(List.of(arguments.trim().split(" +", -1)));
    command.add(out.toString());
    Process process =
        new ProcessBuilder(command)
            .directory(out.resolveSibling(".").toFile())
            .redirectErrorStream(true)
            .start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(said).isZero();
    return out;
  }

  /** A moving test pattern of 160 x 96 pixels. */
  static Path pattern(Path out, String rate, int seconds, String arguments)
      throws IOException, InterruptedException {
    return ffmpeg(
        out, "-f lavfi -i testsrc2=s=160x96:r=" + rate + ":d=" + seconds + " " + arguments);
  }

  /** A copy of an mp4 whose track header asks for a clockwise turn, as phones write it. */
  static Path flaggedAsTurned(Path mp4, int degrees) throws IOException {
    byte[] bytes = Files.readAllBytes(mp4);
    int matrix = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("tkhd") + 44;
    int cos = (int) Math.round(Math.cos(Math.toRadians(degrees))) << 16;
    int sin = (int) Math.round(Math.sin(Math.toRadians(degrees))) << 16;
    ByteBuffer.wrap(bytes)
        .position(matrix)
        .putInt(cos)
        .putInt(sin)
        .putInt(0)
        .putInt(-sin)
        .putInt(cos);
    return Files.write(mp4.resolveSibling("turned.mp4"), bytes);
  }

  static byte[] pixels(Video video, int x, int y, int width, int height) {
    try (Mat crop = video.frame().crop(x, y, width, height)) {
      byte[] pixels = new byte[width * height * 3];
      crop.data().get(pixels);
      return pixels;
    }
  }

  /** A hash of each remaining sample's pixels, by second. */
  static Map<Integer, Integer> hashes(Video video) {
    Map<Integer, Integer> hashes = new TreeMap<>();
    while (video.next()) {
      hashes.put(
          video.second(),
          Arrays.hashCode(pixels(video, 0, 0, video.frame().width(), video.frame().height())));
    }
    return hashes;
  }

  static Map<Integer, Integer> hashes(Path file) {
    try (Video video = Video.open(file)) {
      return hashes(video);
    }
  }
}
