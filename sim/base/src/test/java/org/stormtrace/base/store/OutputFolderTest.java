package org.stormtrace.base.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.settings.Json;

class OutputFolderTest {
  private static final String INDEX = "study.json";

  @TempDir Path root;

  private Path out() {
    return root.resolve("out");
  }

  private static String index(Map<String, String> files) {
    return Json.pretty(Map.of("product", Product.NAME, "files", files));
  }

  private void publish(boolean force, String text, String... names) {
    try (OutputFolder folder = OutputFolder.open(out(), ResultKind.STUDY, force)) {
      Stream.of(names).forEach(name -> folder.write(name, text));
      folder.commit(index(folder.checksums()));
    }
  }

  @Test
  void nothingShowsOrStaysWithoutACommit() {
    try (OutputFolder folder = OutputFolder.open(out(), ResultKind.STUDY, false)) {
      folder.write("sub/a", "abc");
      assertThat(out()).doesNotExist();
      // The first test vector of FIPS 180-2.
      assertThat(folder.checksums())
          .containsEntry(
              "sub/a", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }
    assertThat(root).isEmptyDirectory();
  }

  @Test
  void forceReplacesOwnFilesAndKeepsOthers() throws IOException {
    publish(false, "old", "a", "sub/b");
    Files.writeString(out().resolve("notes"), "mine");
    assertThatThrownBy(() -> publish(false, "new", "a"))
        .hasMessageContaining("the option to overwrite");
    publish(true, "new", "a");
    assertThat(out().toFile().list()).containsExactlyInAnyOrder("a", "notes", INDEX);
    assertThat(out().resolve("a")).hasContent("new");
    assertThat(out().resolve("notes")).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"notes", "notes/below"})
  void aForeignFileInTheWayLeavesAllAsItWas(String name) throws IOException {
    publish(false, "old", "a");
    Files.writeString(out().resolve("notes"), "mine");
    assertThatThrownBy(() -> publish(true, "new", "a", name))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("notes");
    assertThat(out().toFile().list()).containsExactlyInAnyOrder("a", "notes", INDEX);
    assertThat(out().resolve("a")).hasContent("old");
    assertThat(out().resolve("notes")).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../keep", "sub/../../keep", "ROOT/keep", "..\\keep", "link/keep"})
  void anIndexCannotReachOutOfItsFolder(String name) throws IOException {
    Path keep = Files.writeString(root.resolve("keep"), "mine");
    Files.createDirectories(out().resolve("sub"));
    Files.createSymbolicLink(out().resolve("link"), root);
    Files.writeString(
        out().resolve(INDEX), index(Map.of(name.replace("ROOT", root.toString()), "")));
    assertThatThrownBy(() -> publish(true, "new", "a")).isInstanceOf(BadInputException.class);
    assertThat(keep).hasContent("mine");
  }

  @Test
  void aUsersFileIsNotAdoptedEvenIfItHasTheSameBytes() throws IOException {
    Files.writeString(Files.createDirectory(out()).resolve("a"), "same");
    assertThatThrownBy(() -> publish(true, "same", "a")).hasMessageContaining("did not write");
    assertThat(out().toFile().list()).containsExactly("a");
  }

  @Test
  void aRunThatIsKilledBeforeItsSwapLeavesTheOldResult() {
    publish(false, "old", "a");
    try (OutputFolder killed = OutputFolder.open(out(), ResultKind.STUDY, true)) {
      killed.write("a", "new");
      ResultStore.recover(out());
      assertThat(out().resolve("a")).hasContent("old");
    }
  }

  private void publishUpTo(int steps) {
    try (OutputFolder killed = OutputFolder.open(out(), ResultKind.STUDY, true)) {
      killed.write("a", "new");
      killed.commit(
          index(killed.checksums()),
          swap -> {
            for (Scratch.Change step : swap.remainingSteps().subList(0, steps)) {
              step.run();
            }
          });
    }
  }

  @Test
  void recoveryKeepsAFileThatTheUserHasPutThereSinceTheKill() throws IOException {
    publish(false, "old", "a");
    publishUpTo(3);
    Files.writeString(out().resolve("a"), "mine", StandardOpenOption.CREATE_NEW);
    assertThatThrownBy(() -> ResultStore.recover(out())).hasMessageContaining("is in the way");
    Files.move(out().resolve("a"), out().resolve("b"));
    ResultStore.recover(out());
    assertThat(out().toFile().list()).containsExactlyInAnyOrder("a", "b", INDEX);
    assertThat(out().resolve("a")).hasContent("new");
    assertThat(out().resolve("b")).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../keep", "link/keep"})
  void recoveryCannotReachOutOfItsFolder(String name) throws IOException {
    Path keep = Files.writeString(root.resolve("keep"), "mine");
    Files.writeString(
        Files.createDirectories(out().resolve(".replacing")).resolve("old.txt"), name);
    Files.createSymbolicLink(out().resolve("link"), root);
    assertThatThrownBy(() -> ResultStore.recover(out())).isInstanceOf(BadInputException.class);
    assertThat(keep).hasContent("mine");
  }

  @Test
  void anotherProgramsIndexIsNotReplaced() throws IOException {
    Files.writeString(Files.createDirectory(out()).resolve(INDEX), "{\"files\": {}}");
    assertThatThrownBy(() -> publish(true, "new", "a"))
        .hasMessageContaining("did not write this file");
  }

  @Test
  void clearsWhatKilledRunsLeftButNotTheWorkOfLiveOnes() throws IOException {
    String live = ".out.partial-" + ProcessHandle.current().pid() + "-1";
    Files.createDirectories(root.resolve(live));
    Files.createDirectories(root.resolve(".out.partial-2000000000-1/new/sub"));
    publish(false, "new", "a");
    assertThat(root.toFile().list()).containsExactlyInAnyOrder("out", live);
  }
}
