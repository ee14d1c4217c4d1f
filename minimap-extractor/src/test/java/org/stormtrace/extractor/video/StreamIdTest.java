package org.stormtrace.extractor.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Transport streams that were joined end to end. Each part alone says what must be read of it. */
class StreamIdTest {
  @TempDir Path folder;

  private final List<Integer> expected = new ArrayList<>();

  private Path append(int id, int seconds, String arguments) throws Exception {
    Path part =
        Clips.pattern(
            folder.resolve("part.ts"),
            "30",
            seconds,
            "-vf hue=h="
                + 7 * expected.size()
                + " -g 30 -mpegts_start_pid "
                + id
                + " "
                + arguments);
    expected.addAll(Clips.hashes(part).values());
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

  private void assertReadWhole(Path file) {
    try (Video video = Video.open(file)) {
      assertThat(Clips.hashes(video).values()).containsExactlyElementsOf(expected);
      assertThat(video.damage()).isEmpty();
    }
  }

  @Test
  void namesACodecThatItCannotFollowInto() throws Exception {
    append(256, 3, "-c:v libx264");
    Path file = append(300, 3, "-c:v libx265 -preset ultrafast -x265-params log-level=none");
    try (Video video = Video.open(file)) {
      assertThat(Clips.hashes(video).values()).containsExactlyElementsOf(expected.subList(0, 3));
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
