package org.stormtrace.base.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultLockTest {
  private static final int CHANGES = 200;

  @TempDir Path folder;

  /** Another process, which adds to the count in a file. */
  public static void main(String[] args) {
    count(Path.of(args[0]));
  }

  private static void count(Path file) {
    for (int change = 0; change < CHANGES; change++) {
      try (ResultLock held = ResultLock.ofFile(file)) {
        Files.writeString(file, Integer.toString(Integer.parseInt(Files.readString(file)) + 1));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Test
  void noChangeOfAnyProcessOrThreadIsLostAndNoFileIsLeft()
      throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("count"), "0");
    ProcessBuilder other =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            getClass().getName(),
            file.toString());
    List<Process> others;
    List<CompletableFuture<Void>> threads;
    try (ResultLock held = ResultLock.ofFile(file)) {
      others = List.of(other.start(), other.start());
      threads =
          Stream.generate(() -> CompletableFuture.runAsync(() -> count(file))).limit(2).toList();
    }
    for (Process process : others) {
      assertThat(process.waitFor()).isZero();
    }
    threads.forEach(CompletableFuture::join);

    assertThat(file).hasContent(Integer.toString(4 * CHANGES));
    assertThat(folder.toFile().list()).containsExactly("count");
  }

  @Test
  void aFolderIsPublishedOnlyOnceItsLockIsFree() throws InterruptedException {
    Path index = folder.resolve("study.json");
    Thread writer =
        new Thread(
            () -> {
              try (OutputFolder out = OutputFolder.open(folder, ResultKind.STUDY, false)) {
                out.commit("{}");
              }
            });
    try (ResultLock held = ResultLock.ofFolder(folder, () -> {})) {
      writer.start();
      while (writer.isAlive() && writer.getState() != Thread.State.TIMED_WAITING) {
        Thread.onSpinWait();
      }
      assertThat(index).doesNotExist();
    }
    writer.join();
    assertThat(index).hasContent("{}");
  }
}
