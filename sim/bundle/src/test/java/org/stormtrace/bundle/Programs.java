package org.stormtrace.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the outside programs that read our files. */
public final class Programs {
  private Programs() {}

  /** What a command prints. It must succeed. */
  public static String output(List<String> command) throws IOException, InterruptedException {
    Path errors = Files.createTempFile("stderr", ".txt");
    try {
      Process process = new ProcessBuilder(command).redirectError(errors.toFile()).start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      int status = process.waitFor();
      assertThat(status).as(Files.readString(errors)).isZero();
      return out;
    } finally {
      Files.delete(errors);
    }
  }
}
