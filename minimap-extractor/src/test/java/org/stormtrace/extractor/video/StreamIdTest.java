package org.stormtrace.extractor.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.testkit.Full;

/** Transport streams that were joined end to end. Each second is a little lighter than the last. */
@Full
class StreamIdTest {
  private static final int LUMA_STEP = 8;

  @TempDir Path folder;

  private int writtenS;

  private Path append(int id, int seconds, String arguments) throws Exception {
    Path part =
        Clips.pattern(
            folder.resolve("part.ts"),
            "30",
            seconds,
            "-vf geq=lum=16+%d*(%d+floor(T)):cb=128:cr=128 -g 30 -mpegts_start_pid %d %s"
                .formatted(LUMA_STEP, writtenS, id, arguments));
    writtenS += seconds;
    return Files.write(
        folder.resolve("joined.ts"),
        Files.readAllBytes(part),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  @ParameterizedTest
  @CsvSource({"6, 6, 0", "6, 6, 6", "6, 2, 0", "2, 8, 2", "12, 12, 12"})
  void followsAnIdThatChanges(int firstS, int secondS, int secondStartS) throws Exception {
    append(256, firstS, "-c:v libx264");
    Path file = append(300, secondS, "-c:v libx264 -output_ts_offset " + secondStartS);
    assertReadWhole(file);
  }

  @ParameterizedTest
  @CsvSource({"2", "6"})
  void followsItBackAfterAnAdvertisement(int advertisementS) throws Exception {
    append(256, 6, "-c:v libx264");
    append(300, advertisementS, "-c:v libx264");
    assertReadWhole(append(256, 6, "-c:v libx264"));
  }

  private static void assertShowsSeconds(Video video, int seconds) {
    List<Integer> shown = new ArrayList<>();
    while (video.next()) {
      assertThat(video.second()).isEqualTo(shown.size());
      double luma = (Clips.pixels(video, 0, 0, 2, 2)[0] & 255) * 219 / 255.0;
      shown.add((int) Math.round(luma / LUMA_STEP));
    }
    assertThat(shown).isEqualTo(IntStream.range(0, seconds).boxed().toList());
  }

  private void assertReadWhole(Path file) {
    try (Video video = Video.open(file)) {
      assertShowsSeconds(video, writtenS);
      assertThat(video.damage()).isEmpty();
    }
  }

  @Test
  void namesACodecThatItCannotFollowInto() throws Exception {
    append(256, 3, "-c:v libx264");
    Path file = append(300, 3, "-c:v libx265 -preset ultrafast -x265-params log-level=none");
    try (Video video = Video.open(file)) {
      assertShowsSeconds(video, 3);
      assertThat(video.damage()).hasValue("a part of it is in another codec, hevc");
    }
  }

  @Test
  void keepsToTheFirstOfTwoProgrammesEvenWhenItEndsEarlier() throws Exception {
    Path alone = Clips.pattern(folder.resolve("alone.ts"), "30", 3, "-c:v libx264");
    Clips.pattern(folder.resolve("other.ts"), "30", 12, "-vf negate -c:v libx264");
    Path both =
        Clips.ffmpeg(folder.resolve("both.ts"), "-i alone.ts -i other.ts -map 0 -map 1 -c copy");
    assertThat(Clips.hashes(both)).isEqualTo(Clips.hashes(alone));
  }
}
