package org.stormtrace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** What a run of the command line gave. Arguments may be paths or numbers. */
public record Cli(int status, String out, String err) {
  /** Runs in this JVM. */
  public static Cli run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(new PrintWriter(out), new PrintWriter(err), words(args).toArray(String[]::new));
    return new Cli(status, out.toString(), err.toString());
  }

  /** The command that runs stormtrace in a JVM of its own. */
  public static List<String> java(List<String> jvmOptions, Object... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"));
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(words(args));
    return command;
  }

  /** Runs a command, such as one from {@link #java}, to its end. */
  public static Cli exec(List<String> command) throws IOException, InterruptedException {
    return await(start(command));
  }

  public static Process start(List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    // A JVM announces these on standard error.
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return builder.start();
  }

  static Cli await(Process process) throws InterruptedException {
    CompletableFuture<String> err =
        CompletableFuture.supplyAsync(() -> text(process.getErrorStream()));
    String out = text(process.getInputStream());
    return new Cli(process.waitFor(), out, err.join());
  }

  public static void await(BooleanSupplier condition) throws InterruptedException {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      assertThat(tries).as("waiting").isLessThan(12_000);
      Thread.sleep(10);
    }
  }

  public Cli succeeds() {
    assertThat(status).as(err).isZero();
    return this;
  }

  /** Asserts exit 2 and one line that holds all the given parts. */
  public void isRefused(String... parts) {
    assertThat(err).startsWith("stormtrace: ").contains(parts).hasLineCount(1);
    assertThat(status).isEqualTo(2);
    assertThat(out).isEmpty();
  }

  /** The run without its first line of errors, which must be this warning. */
  public Cli afterWarning(String start) {
    return after("Warning: " + start);
  }

  public Cli afterNote(String start) {
    return after("Note: " + start);
  }

  private Cli after(String start) {
    assertThat(err).startsWith(start);
    return new Cli(status, out, err.substring(err.indexOf('\n') + 1));
  }

  private static List<String> words(Object... args) {
    return Stream.of(args).map(Object::toString).toList();
  }

  private static String text(InputStream in) {
    try (in) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
