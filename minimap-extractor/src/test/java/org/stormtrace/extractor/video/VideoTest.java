package org.stormtrace.extractor.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.testkit.Full;

@Full
class VideoTest {
  private static final String X265 = "-c:v libx265 -preset ultrafast -x265-params log-level=none";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.mp4 | 30 | 110 | -c:v libx264 -g 60 -bf 0",
        "a.mp4 | 30000/1001 | 130 | -c:v libx264 -g 60 -b_strategy 0",
        "a.mkv | 30000/1001 | 130 | -c:v libx264 -g 47 -b_strategy 0 -x264-params open-gop=1",
        "a.mkv | 30 | 180 | -c:v libx264 -g 40 -x264-params intra-refresh=1 -output_ts_offset"
            + " 100.4",
        "a.flv | 30 | 110 | -c:v libx264 -g 60 -output_ts_offset 7.3",
        "a.ts | 30000/1001 | 130 | -c:v libx264 -g 50 -output_ts_offset 5000.5",
        "a.ts | 30 | 110 | -c:v libx264 -g 60 -output_ts_offset 95440",
        "a.ts | 30 | 180 | -c:v libx264 -g 60 -flags +ildct",
        "a.mp4 | 30 | 130 | " + X265 + ":keyint=47",
        "a.ts | 30 | 110 | " + X265 + ":keyint=60:open-gop=0 -pix_fmt yuv420p10le",
        "a.mkv | 30 | 130 | " + X265 + ":keyint=50:open-gop=0:temporal-layers=1",
        "a.webm | 30 | 110 | -c:v libvpx-vp9 -deadline realtime -cpu-used 8 -g 60",
        "a.webm | 30 | 110 | -c:v libvpx -deadline realtime -g 60",
        "a.mp4 | 30 | 110 | -c:v libaom-av1 -usage realtime -cpu-used 8 -g 60",
      })
  void givesThePixelsOfAFullDecodeForLessWork(
      String name, String rate, int mostDecoded, String arguments) throws Exception {
    Path file = Clips.pattern(folder.resolve(name), rate, 6, arguments);
    // At both rates, every 30th picture is the first of a second.
    Path reference =
        Clips.ffmpeg(
            folder.resolve("reference.mkv"),
            "-i "
                + name
                + " -vf select=not(mod(n\\,30)),setpts=N/TB -r 1 -c:v libx264 -preset ultrafast -qp"
                + " 0");
    try (Video video = Video.open(file)) {
      assertThat(video.durationS()).isCloseTo(6, within(0.2));
      assertThat(Clips.hashes(video))
          .containsOnlyKeys(0, 1, 2, 3, 4, 5)
          .isEqualTo(Clips.hashes(reference));
      assertThat(video.damage()).isEmpty();
      assertThat(video.picturesDecoded()).isLessThanOrEqualTo(mostDecoded);
    }
  }

  /** ffmpeg turns a video upright as it decodes it, which makes the reference. */
  @ParameterizedTest
  @ValueSource(ints = {90, 180, 270})
  void turnsAVideoAsItsFlagAsks(int degrees) throws Exception {
    Path stored = Clips.pattern(folder.resolve("stored.mp4"), "1", 2, "-c:v libx264");
    Path file = Clips.flaggedAsTurned(stored, degrees);
    Path reference =
        Clips.ffmpeg(
            folder.resolve("upright.mkv"), "-i " + file.getFileName() + " -c:v libx264 -qp 0");
    assertThat(Clips.hashes(file))
        .isEqualTo(Clips.hashes(reference))
        .isNotEqualTo(Clips.hashes(stored));
    try (Video video = Video.open(file);
        Video upright = Video.open(reference)) {
      assertThat(video.next() && upright.next()).isTrue();
      assertThat(Clips.pixels(video, 7, 12, 33, 50))
          .isEqualTo(Clips.pixels(upright, 7, 12, 33, 50));
    }
  }

  /** A white square of 40 px, squeezed along one axis, must come back square and in its place. */
  @ParameterizedTest
  @CsvSource({"a.mp4, 120:96", "a.ts, 80:96", "a.mkv, 160:48"})
  void stretchesPixelsThatAreNotSquare(String name, String storedSize) throws Exception {
    Path file =
        Clips.ffmpeg(
            folder.resolve(name),
            "-f lavfi -i color=black:s=160x96:d=1 -vf drawbox=80:24:40:40:white:fill,scale="
                + storedSize
                + " -c:v libx264 -qp 1");
    try (Video video = Video.open(file)) {
      assertThat(video.next()).isTrue();
      assertThat(List.of(video.frame().width(), video.frame().height())).containsExactly(160, 96);
      for (int[] corner : new int[][] {{80, 24, -1, -1}, {119, 63, 1, 1}}) {
        assertThat(Clips.pixels(video, corner[0], 40, 1, 1)[0] & 0xff).isGreaterThan(150);
        assertThat(Clips.pixels(video, corner[0] + corner[2], 40, 1, 1)[0] & 0xff).isLessThan(105);
        assertThat(Clips.pixels(video, 100, corner[1], 1, 1)[0] & 0xff).isGreaterThan(150);
        assertThat(Clips.pixels(video, 100, corner[1] + corner[3], 1, 1)[0] & 0xff).isLessThan(105);
      }
    }
  }

  @Test
  void samplesAVariableRateByTimestamp() throws Exception {
    // Picture n has luma 16 + 2n and is shown at n * n / 500 s; those of second 3 are left out.
    Path file =
        Clips.ffmpeg(
            folder.resolve("a.mkv"),
            "-f lavfi -i color=s=64x64:r=1000:d=0.06 -vf"
                + " geq=16+2*N:128:128,setpts=N*N*2,select=not(between(t\\,3\\,3.999)) -fps_mode"
                + " passthrough -c:v libx264 -crf 1");
    Map<Integer, Long> pictures = new TreeMap<>();
    try (Video video = Video.open(file)) {
      while (video.next()) {
        pictures.put(
            video.second(), Math.round((Clips.pixels(video, 9, 9, 1, 1)[0] & 0xff) * 219 / 510.0));
      }
    }
    assertThat(pictures).isEqualTo(Map.of(0, 0L, 1, 23L, 2, 32L, 4, 45L, 5, 50L, 6, 55L));
  }

  @ParameterizedTest
  @CsvSource({
    "bt709,tv,yuv420p",
    "bt709,pc,yuv420p",
    "smpte170m,tv,yuv444p",
    "bt709,tv,yuv420p10le",
    "smpte170m,pc,yuv422p10le"
  })
  void recoversTheColour(String matrix, String range, String format) throws Exception {
    Path file =
        Clips.ffmpeg(
            folder.resolve("a.mp4"),
            "-f lavfi -i color=0x20c850:s=64x64:d=0.2,format=rgb24 -vf scale=out_color_matrix="
                + matrix
                + ":out_range="
                + range
                + " -pix_fmt "
                + format
                + " -colorspace "
                + matrix
                + " -color_range "
                + range
                + " -c:v libx264 -qp 0");
    try (Video video = Video.open(file)) {
      assertThat(video.next()).isTrue();
      byte[] bgr = Clips.pixels(video, 31, 33, 1, 1);
      assertThat(bgr[0] & 0xff).isCloseTo(0x50, within(2));
      assertThat(bgr[1] & 0xff).isCloseTo(0xc8, within(2));
      assertThat(bgr[2] & 0xff).isCloseTo(0x20, within(2));
    }
  }

  @Test
  void aCropIsThatPartOfTheWholePicture() throws Exception {
    try (Video video = Video.open(Clips.pattern(folder.resolve("a.mp4"), "2", 1, "-c:v libx264"))) {
      assertThat(video.next()).isTrue();
      byte[] whole = Clips.pixels(video, 0, 0, 160, 96);
      Random random = new Random(1);
      for (int i = 0; i < 200; i++) {
        int x = random.nextInt(160);
        int y = random.nextInt(96);
        int width = 1 + random.nextInt(160 - x);
        int height = 1 + random.nextInt(96 - y);
        ByteBuffer expected = ByteBuffer.allocate(width * height * 3);
        for (int row = y; row < y + height; row++) {
          expected.put(whole, (row * 160 + x) * 3, width * 3);
        }
        assertThat(Clips.pixels(video, x, y, width, height)).isEqualTo(expected.array());
      }
      assertThatThrownBy(() -> video.frame().crop(150, 0, 11, 1))
          .isInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  @Test
  void joinedRecordingsOfTwoSizesRunOn() throws Exception {
    Path file = Clips.pattern(folder.resolve("a.ts"), "30", 3, "-c:v libx264");
    Path second = Clips.pattern(folder.resolve("b.ts"), "30", 3, "-s 320x180 -c:v libx264");
    Files.write(file, Files.readAllBytes(second), StandardOpenOption.APPEND);
    List<String> samples = new ArrayList<>();
    try (Video video = Video.open(file)) {
      while (video.next()) {
        samples.add(video.second() + ":" + video.frame().width());
      }
    }
    assertThat(samples).containsExactly("0:160", "1:160", "2:160", "3:320", "4:320", "5:320");
  }

  @Test
  void aClipCutWithoutEncodingStartsWhereItsEditListSays() throws Exception {
    Map<Integer, Integer> whole =
        Clips.hashes(Clips.pattern(folder.resolve("a.mp4"), "30", 4, "-c:v libx264"));
    assertThat(
            Clips.hashes(Clips.ffmpeg(folder.resolve("b.mp4"), "-ss 2 -i a.mp4 -c copy")).values())
        .containsExactly(whole.get(2), whole.get(3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.mp4", "a.mkv", "a.flv", "a.ts"})
  void soundThatOutlastsThePictureIsNoDamage(String name) throws Exception {
    try (Video video =
        Video.open(
            Clips.pattern(
                folder.resolve(name), "30", 2, "-f lavfi -i sine=d=5 -c:v libx264 -c:a aac"))) {
      assertThat(Clips.hashes(video)).containsOnlyKeys(0, 1);
      assertThat(video.damage()).isEmpty();
    }
  }
}
