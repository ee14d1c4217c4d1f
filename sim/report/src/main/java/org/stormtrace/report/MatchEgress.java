package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.study.result.StudyTables;

/**
 * The server's egress in one match of a study, by scheme and second. The seed is text, since a
 * script's numbers cannot hold every one.
 */
record MatchEgress(String match, String seed, Map<String, List<Long>> bytes) {
  /** The scenario is that of the table's column, and is empty without one. */
  private record Key(String scenario, String match, String seed) {}

  /**
   * Reads the first {@code most} matches of each scenario from {@code load.csv}.
   *
   * @param isNumbered whether the table has the column that names a row's scenario
   */
  static List<List<MatchEgress>> read(
      Path file, List<StudyScenario> scenarios, boolean isNumbered, int most) {
    Map<Key, MatchEgress> wanted = new LinkedHashMap<>();
    List<List<MatchEgress>> byScenario = new ArrayList<>();
    for (StudyScenario scenario : scenarios) {
      String number = isNumbered ? Integer.toString(byScenario.size()) : "";
      List<MatchEgress> matches =
          scenario.matches().stream()
              .limit(most)
              .map(StudyScenario::nameOf)
              .map(name -> new MatchEgress(name.get(0), name.get(1), new LinkedHashMap<>()))
              .toList();
      matches.forEach(match -> wanted.put(new Key(number, match.match, match.seed), match));
      byScenario.add(matches);
    }
    fill(wanted, file, isNumbered);
    if (wanted.values().stream().anyMatch(match -> match.bytes.isEmpty())) {
      throw new BadInputException(file + ": lacks a match that the study lists");
    }
    return byScenario;
  }

  private static void fill(Map<Key, MatchEgress> wanted, Path file, boolean isNumbered) {
    try (TableReader table = TableReader.open(file, "match", "seed", "scheme", "egress_bytes")) {
      int scenario = isNumbered ? table.column(StudyTables.SCENARIO_COLUMN) : -1;
      int match = table.column("match");
      int seed = table.column("seed");
      int scheme = table.column("scheme");
      int bytes = table.column("egress_bytes");
      int begun = 0;
      while (table.next()) {
        String number = isNumbered ? table.text(scenario) : "";
        MatchEgress egress = wanted.get(new Key(number, table.text(match), table.text(seed)));
        if (egress != null) {
          begun += egress.bytes.isEmpty() ? 1 : 0;
          long value = table.wholeNumber(bytes, 0, Long.MAX_VALUE);
          egress.bytes.computeIfAbsent(table.text(scheme), unused -> new ArrayList<>()).add(value);
        } else if (begun == wanted.size()) {
          return;
        }
      }
    }
  }
}
