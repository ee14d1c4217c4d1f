package org.stormtrace.extractor.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.bytedeco.opencv.global.opencv_core.CV_16UC3;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC1;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC3;
import static org.bytedeco.opencv.global.opencv_core.CV_8UC4;
import static org.bytedeco.opencv.global.opencv_imgcodecs.imencode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Scalar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;

class StillFrameTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {".png", ".jpg", ".webp", ".bmp"})
  void readsEachFormatByContentAndRefusesItCutOff(String format) throws IOException {
    byte[] bytes = encoded(format, CV_8UC3, 90);
    assertThat(
            ImageHeader.pixels(
                Files.write(folder.resolve("header"), bytes), ByteBuffer.wrap(bytes)))
        .hasValue(40 * 30);
    assertReads(bytes);
    assertRefused(Arrays.copyOf(bytes, bytes.length - 13), "damaged or cut off");
    assertRefused(Arrays.copyOf(bytes, 14), "damaged or cut off");
  }

  @Test
  void readsGreyAlphaAndSixteenBits() throws IOException {
    assertReads(encoded(".png", CV_8UC1, 90));
    assertReads(encoded(".png", CV_8UC4, 90));
    assertReads(encoded(".png", CV_16UC3, 90 * 257));
  }

  @Test
  void readsAJpegWhoseColourProfileIsBroken() throws IOException {
    byte[] jpeg = encoded(".jpg", CV_8UC3, 90);
    // An APP2 segment that calls itself part 3 of a profile in 2 parts.
    byte[] profile = "\377\342\0\21ICC_PROFILE\0\3\2x".getBytes(ISO_8859_1);
    assertReads(
        ByteBuffer.allocate(jpeg.length + profile.length)
            .put(jpeg, 0, 2)
            .put(profile)
            .put(jpeg, 2, jpeg.length - 2)
            .array());
  }

  @Test
  void refusesOtherFilesAndHugeImages() throws IOException {
    assertRefused(new byte[0], "not a PNG, JPEG, WebP or BMP");
    assertRefused(new byte[100], "not a PNG, JPEG, WebP or BMP");
    assertRefused(encoded(".tiff", CV_8UC3, 90), "not a PNG, JPEG, WebP or BMP");
    byte[] huge = encoded(".png", CV_8UC3, 90);
    ByteBuffer.wrap(huge).putInt(16, 20_000).putInt(20, 20_000);
    assertRefused(huge, "100 megapixels");
    assertThatThrownBy(() -> StillFrame.read(folder.resolve("absent.png")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> StillFrame.read(folder)).isInstanceOf(BadInputException.class);
  }

  private void assertReads(byte[] bytes) throws IOException {
    try (StillFrame frame = StillFrame.read(Files.write(folder.resolve("a shot %d"), bytes))) {
      assertThat(List.of(frame.width(), frame.height())).containsExactly(40, 30);
      try (Mat corner = frame.crop(39, 29, 1, 1)) {
        assertThat(corner.data().get(2) & 0xFF).isCloseTo(90, within(2));
      }
    }
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Path file = Files.write(folder.resolve("bad.png"), bytes);
    assertThatThrownBy(() -> StillFrame.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("bad.png", cause);
  }

  private static byte[] encoded(String format, int type, int value) {
    try (Scalar colour = Scalar.all(value);
        Mat mat = new Mat(30, 40, type, colour);
        BytePointer buffer = new BytePointer()) {
      imencode(format, mat, buffer);
      byte[] bytes = new byte[(int) buffer.limit()];
      buffer.get(bytes);
      return bytes;
    }
  }
}
