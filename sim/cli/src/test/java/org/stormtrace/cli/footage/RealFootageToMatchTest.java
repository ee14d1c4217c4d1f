package org.stormtrace.cli.footage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.cli.Cli;
import org.stormtrace.extractor.video.Clips;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Outside;

/** What {@code extract} advises after real PUBG footage must work. */
@Full
class RealFootageToMatchTest {
  private final Path data = Outside.shared("data/pubg");

  @TempDir Path folder;

  private Cli extract(Path video, Object... flags) {
    Object[] fixed = {
      "extract",
      video,
      "--map-image",
      data.resolve("erangel.jpg"),
      "--out",
      folder.resolve("rounds")
    };
    return Cli.run(Stream.concat(Stream.of(fixed), Stream.of(flags)).toArray()).succeeds();
  }

  @Test
  void theNextCommandLeadsToAMatch() throws Exception {
    Files.copy(data.resolve("water-minimaps.mp4"), folder.resolve("whole.mp4"));
    String said =
        extract(Clips.ffmpeg(folder.resolve("minute.mp4"), "-ss 150 -t 60 -i whole.mp4")).out();
    assertThat(said).contains("--width-m METRES", "in place of METRES");
    String next = said.lines().filter(line -> line.startsWith("  next")).findFirst().orElseThrow();
    // A real shell splits the words.
    Object[] words =
        Cli.exec(List.of(Outside.shell().toString(), "-c", "printf '%s\\n' " + next))
            .out()
            .lines()
            .skip(2)
            .map(word -> word.equals("METRES") ? "8160" : word)
            .toArray();
    Path pack = folder.resolve("pack");
    words[words.length - 1] = pack;

    assertThat(Cli.run(words).succeeds().out()).contains("8160 m wide");
    Cli.run("simulate", "--map", pack, "--players", 4, "--out", folder.resolve("run")).succeeds();
  }

  @Test
  void aFlightAloneGetsNoNextCommand() {
    assertThat(extract(data.resolve("plane-1080p.mp4")).out())
        .contains("a position in 5 s of 5 s", "more time on foot")
        .doesNotContain("  next");
  }

  @Test
  void aWrongSpanIsNamedAsTheCause() {
    assertThat(extract(data.resolve("plane-1080p.mp4"), "--span-px", 250).err())
        .containsPattern("spans about 10[0-4] px")
        .contains("leave out --span-px");
  }
}
