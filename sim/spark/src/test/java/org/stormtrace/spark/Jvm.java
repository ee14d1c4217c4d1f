package org.stormtrace.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A Java process of the test's, with what it prints. Closing it kills it and its children. */
record Jvm(Process process, Path outFile, Path errFile) implements AutoCloseable {
  /** Only there so that a hang ends. */
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  static Jvm start(Path folder, Map<String, String> environment, Stream<?> words)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    words.map(String::valueOf).forEach(command::add);
    Path out = Files.createTempFile(folder, "jvm", ".out");
    Path err = Files.createTempFile(folder, "jvm", ".err");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The developer's own cluster must play no part.
    builder.environment().keySet().removeIf(name -> name.matches("(SPARK|HADOOP|YARN)_.*"));
    builder.environment().putAll(environment);
    Jvm jvm = new Jvm(builder.start(), out, err);
    Runtime.getRuntime().addShutdownHook(new Thread(jvm::close));
    return jvm;
  }

  Jvm exitsWith(int status) throws IOException, InterruptedException {
    try (this) {
      assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).as(err()).isTrue();
      assertThat(process.exitValue()).as(err()).isEqualTo(status);
    }
    return this;
  }

  /** Fails if the process ends before the condition holds. */
  void await(Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertThat(process.isAlive() && Instant.now().isBefore(deadline)).as(err()).isTrue();
      Thread.sleep(20);
    }
  }

  String out() throws IOException {
    return new String(Files.readAllBytes(outFile), UTF_8);
  }

  String err() throws IOException {
    return new String(Files.readAllBytes(errFile), UTF_8);
  }

  @Override
  public void close() {
    if (process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
