package org.stormtrace.cli.footage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.bytedeco.javacpp.Loader;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.cli.Cli;
import org.stormtrace.testkit.Full;

/** An archive made for another platform has none of this one's native jars. */
@Full
class MissingNativesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "ffmpeg"})
  void extractSaysWhatIsMissing(String library) throws Exception {
    Path map = folder.resolve("map.png");
    ImageIO.write(org.stormtrace.extractor.synthetic.Art.map(1), "png", map.toFile());
    Path video = Files.writeString(folder.resolve("stream.mp4"), "never opened");
    List<String> command =
        Cli.java(
            List.of("-Dorg.bytedeco.javacpp.cachedir=" + folder.resolve("cache")),
            "extract",
            video,
            "--map-image",
            map,
            "--out",
            folder.resolve("out"));
    int classPath = command.indexOf("-cp") + 1;
    command.set(
        classPath,
        Pattern.compile(File.pathSeparator)
            .splitAsStream(command.get(classPath))
            .filter(jar -> !(jar.contains(library) && jar.endsWith(Loader.getPlatform() + ".jar")))
            .collect(Collectors.joining(File.pathSeparator)));

    Cli.exec(command).isRefused("cannot load OpenCV and FFmpeg", "made for this platform");
    assertThat(folder.resolve("out/extract.json")).doesNotExist();
  }
}
