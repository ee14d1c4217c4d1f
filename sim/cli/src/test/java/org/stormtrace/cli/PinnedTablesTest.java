package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.testkit.Results;

/** No table changes by a byte unless someone means it to, and edits the pinned digests. */
class PinnedTablesTest {
  @TempDir static Path folder;

  @TestFactory
  Stream<DynamicTest> tablesAreAsReleased() throws IOException {
    String pinned = Files.readString(Path.of("src/test/resources/pinned-tables.txt"));
    return Stream.of(pinned.split("\n> "))
        .skip(1)
        .map(block -> block.lines().toList())
        .map(lines -> dynamicTest(lines.get(0), () -> check(lines)));
  }

  private static void check(List<String> commandAndDigests) throws IOException {
    Object[] words =
        Stream.of(commandAndDigests.get(0).split(" "))
            .map(word -> word.startsWith("./") ? folder.resolve(word) : word)
            .toArray();
    Cli.run(words).succeeds();

    Map<String, String> written =
        Results.contents((Path) words[words.length - 1]).entrySet().stream()
            .filter(file -> !file.getKey().matches("\\..*|.*\\.json"))
            .collect(
                Collectors.toMap(file -> file.getKey().replace('\\', '/'), Map.Entry::getValue));
    assertThat(written)
        .isNotEmpty()
        .isEqualTo(
            commandAndDigests.stream()
                .skip(1)
                .collect(
                    Collectors.toMap(line -> line.substring(66), line -> line.substring(0, 64))));
  }
}
