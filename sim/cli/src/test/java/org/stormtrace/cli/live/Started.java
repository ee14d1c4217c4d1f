package org.stormtrace.cli.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stormtrace.cli.Cli;

/** A program that runs beside a test. Its output goes to a file. */
record Started(Process process, Path log) implements AutoCloseable {
  static Started in(Path folder, List<String> command) throws IOException {
    Path log = Files.createTempFile(folder, "program", ".log");
    return new Started(
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start(),
        log);
  }

  String output() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits until the output has a pattern, and gives the pattern's last group. */
  String await(String pattern) throws InterruptedException {
    Cli.await(() -> !process.isAlive() || Pattern.compile(pattern).matcher(output()).find());
    Matcher found = Pattern.compile(pattern).matcher(output());
    assertThat(found.find()).as(output()).isTrue();
    return found.group(found.groupCount());
  }

  /** Waits for the program's end, and gives its output. */
  String ends(int status) throws InterruptedException {
    assertThat(process.waitFor(3, TimeUnit.MINUTES)).as(output()).isTrue();
    assertThat(process.exitValue()).as(output()).isEqualTo(status);
    return output();
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
