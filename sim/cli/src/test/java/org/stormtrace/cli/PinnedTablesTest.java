package org.stormtrace.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.stormtrace.testkit.DuckDb;
import org.stormtrace.testkit.Full;
import org.stormtrace.testkit.Results;

/**
 * No released column changes by a byte unless someone means it to, and edits the pinned digests.
 */
class PinnedTablesTest {
  /** Of the tables that have gained columns at their end, how many the release wrote. */
  private static final Map<String, Integer> RELEASED_COLUMNS =
      Map.of("storm.csv", 7, "eliminations.csv", 6, "study.csv", 14, "summary.csv", 73);

  private static final Set<String> ADDED_TABLES =
      Set.of("players.csv", "fights.csv", "knockdowns.csv");

  @TempDir static Path folder;

  @TestFactory
  Stream<DynamicTest> tablesAreAsReleased() throws IOException {
    return commandsOf("pinned-tables.txt");
  }

  @Full
  @TestFactory
  Stream<DynamicTest> tablesOfLargeMatchesAreAsReleased() throws IOException {
    return commandsOf("pinned-large-tables.txt");
  }

  private static Stream<DynamicTest> commandsOf(String file) throws IOException {
    String pinned = Files.readString(Path.of("src/test/resources", file));
    return Stream.of(pinned.split("\n> "))
        .skip(1)
        .map(block -> block.lines().toList())
        .map(lines -> dynamicTest(lines.get(0), () -> check(lines)));
  }

  private static void check(List<String> commandAndDigests) throws IOException, SQLException {
    Object[] words =
        Stream.of(commandAndDigests.get(0).split(" "))
            .map(word -> word.startsWith("./") ? folder.resolve(word) : word)
            .toArray();
    Cli.run(words).succeeds();

    Path out = (Path) words[words.length - 1];
    Map<String, String> written = new TreeMap<>();
    for (String name : Results.contents(out).keySet()) {
      Path file = out.resolve(name);
      if (!name.matches("\\..*|.*\\.json") && !ADDED_TABLES.contains(fileName(file))) {
        written.put(name.replace('\\', '/'), Results.sha256(asReleased(file)));
      }
    }

    assertThat(written)
        .isNotEmpty()
        .isEqualTo(
            commandAndDigests.stream()
                .skip(1)
                .collect(
                    Collectors.toMap(line -> line.substring(66), line -> line.substring(0, 64))));
  }

  /** The file, or a copy without what was meant to change. Later commands read the original. */
  private static Path asReleased(Path file) throws IOException, SQLException {
    String name = fileName(file);
    Integer columns = RELEASED_COLUMNS.get(name);
    Path copy = folder.resolve("as-released");
    if (name.endsWith(".parquet")) {
      DuckDb.run(
          "COPY (FROM "
              + DuckDb.quote(file)
              + ") TO "
              + DuckDb.quote(copy)
              + " (FORMAT csv, HEADER)");
      return copy;
    }
    if (file.toString().matches(".*ns3.player_.*")) {
      // The last line end was read as a packet by later versions of ns-3.
      return Files.writeString(copy, Files.readString(file) + "\n");
    }
    if (columns != null) {
      String kept = "(?m)^((?:[^,\\n]*,){" + (columns - 1) + "}[^,\\n]*),[^\\n]*";
      String text = Files.readString(file).replaceAll(kept, "$1");
      // A swept model's name is a cell of a campaign's table.
      return Files.writeString(copy, text.replace(",measured-1,", ",measured,"));
    }
    return file;
  }

  private static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }
}
