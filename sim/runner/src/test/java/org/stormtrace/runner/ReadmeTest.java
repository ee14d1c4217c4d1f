package org.stormtrace.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stormtrace.testkit.Outside;

class ReadmeTest {
  @ParameterizedTest
  @CsvSource({
    "README.md, Player \\d+ won; [1-9]\\d+ bytes of payload",
    "docs/background.md, [1-9]\\d+ bytes"
  })
  void theJavaExampleCompilesAndRuns(String page, String expected, @TempDir Path folder)
      throws IOException, InterruptedException {
    Matcher block =
        Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Outside.root().resolve(page)));
    assertThat(block.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Example.java"), block.group(1));
    String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
        .isZero();

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process example =
        new ProcessBuilder(java, "-Xmx64m", "-cp", classPath, "Example")
            .redirectErrorStream(true)
            .start();
    assertThat(new String(example.getInputStream().readAllBytes(), UTF_8))
        .matches(expected + "\\R");
    assertThat(example.waitFor()).isZero();
  }
}
