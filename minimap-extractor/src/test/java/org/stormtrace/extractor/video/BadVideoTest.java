package org.stormtrace.extractor.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.testkit.Full;

@Full
@Timeout(60)
class BadVideoTest {
  private static final String H264 = "-c:v libx264 -preset veryfast -g 60 -threads 1";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"a.mp4,-movflags +faststart", "a.mkv,''", "a.flv,''"})
  void aCutOffVideoKeepsItsStart(String name, String arguments) throws Exception {
    Path file = Clips.pattern(folder.resolve(name), "30", 10, H264 + " " + arguments);
    Map<Integer, Integer> whole = Clips.hashes(file);
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 55 / 100));
    try (Video video = Video.open(file)) {
      Map<Integer, Integer> kept = Clips.hashes(video);
      assertThat(kept).containsKeys(0, 1, 2, 3, 4).doesNotContainKey(7);
      assertThat(whole).containsAllEntriesOf(kept);
      assertThat(video.damage().orElseThrow()).matches("cut off after [567] s of 10");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.mp4", "a.mkv", "a.flv", "a.ts"})
  void aHoleLosesOnlyTheSecondsAroundIt(String name) throws Exception {
    Path file = Clips.pattern(folder.resolve(name), "30", 12, H264);
    Map<Integer, Integer> whole = Clips.hashes(file);
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, bytes.length * 36 / 100, bytes.length * 40 / 100, (byte) 0);
    Files.write(file, bytes);
    try (Video video = Video.open(file)) {
      Map<Integer, Integer> kept = Clips.hashes(video);
      assertThat(kept).containsKeys(0, 1, 2, 3, 10, 11);
      assertThat(whole).containsAllEntriesOf(kept);
      assertThat(video.damage()).isPresent();
    }
  }

  @Test
  void aRecordingThatBeginsBetweenKeyFramesIsRead() throws Exception {
    Path file = Clips.pattern(folder.resolve("a.ts"), "30", 8, H264);
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOfRange(bytes, bytes.length / 188 / 8 * 188, bytes.length));
    try (Video video = Video.open(file)) {
      assertThat(Clips.hashes(video)).hasSizeBetween(6, 7);
      assertThat(video.damage()).isEmpty();
    }
  }

  @Test
  void playlistsAreNotFollowed() throws Exception {
    Clips.pattern(folder.resolve("a.ts"), "5", 1, H264);
    refused(
        Files.writeString(folder.resolve("list.mp4"), "ffconcat version 1.0\nfile a.ts\n"),
        "not an mp4");
    refused(
        Files.writeString(
            folder.resolve("list.m3u8"),
            "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\na.ts\n#EXT-X-ENDLIST\n"),
        "not an mp4");
  }

  @Test
  void aNameIsOnlyAName() throws Exception {
    Path file = Clips.pattern(folder.resolve("a.ts"), "5", 1, H264);
    refused(Path.of("concat:" + file), "no such file");
    refused(Path.of("file:" + file), "no such file");
    assertThat(Clips.hashes(Files.move(file, folder.resolve("concat:100%d #1?.ts")))).hasSize(1);
  }

  @Test
  void whatIsNoVideoIsNamed() throws Exception {
    refused(folder, "not a regular file");
    refused(Files.createFile(folder.resolve("empty.mp4")), "empty");
    refused(Files.writeString(folder.resolve("text.mkv"), "hello"), "not an mp4");
    refused(Clips.ffmpeg(folder.resolve("sound.mp4"), "-f lavfi -i sine=d=1"), "no video stream");
    refused(Clips.pattern(folder.resolve("old.mp4"), "5", 1, "-c:v mpeg4"), "codec is mpeg4");
    Path file = Clips.pattern(folder.resolve("unfinished.mp4"), "30", 2, H264);
    refused(Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 5000)), "index is missing");
  }

  private static void refused(Path file, String cause) {
    assertThatThrownBy(() -> Video.open(file).close())
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining(cause);
  }
}
