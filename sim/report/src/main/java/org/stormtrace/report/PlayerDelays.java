package org.stormtrace.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.stormtrace.base.io.CsvText;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.study.result.StudyTables;
import org.stormtrace.study.scheme.BuiltInSchemes;

/**
 * One player's delay in one match of a study, by scheme and second. The seed is text, as in {@link
 * MatchEgress}.
 *
 * @param access the name of the player's access class
 */
record PlayerDelays(
    String match, String seed, long player, String access, Map<String, Seconds> schemes) {
  /** A page has at most this many players of a match, which is enough for one of each class. */
  static final int MAX_PLAYERS = 16;

  /** The page's script makes arrays as long as the match. */
  private static final int MAX_TIME_S = 10_000_000;

  private static final String[] COLUMNS =
      "match seed scheme player access time_s packets lost mean_ms max_ms stalled_s alive in_fight"
          .split(" ", -1);

  /** The columns of {@code timeline.csv}. A delay is NaN if no packet of its second arrived. */
  record Seconds(
      List<Long> timeS,
      List<Long> packets,
      List<Long> lost,
      List<Double> meanMs,
      List<Double> maxMs,
      List<Double> stalledS,
      List<Long> alive,
      List<Long> inFight) {
    private static Seconds empty() {
      return new Seconds(
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>());
    }

    private void add(TableReader row) {
      long earliestS = timeS.isEmpty() ? 0 : timeS.get(timeS.size() - 1) + 1;
      timeS.add(row.wholeNumber(row.column("time_s"), earliestS, MAX_TIME_S));
      long sent = row.wholeNumber(row.column("packets"), 0, Integer.MAX_VALUE);
      packets.add(sent);
      lost.add(row.wholeNumber(row.column("lost"), 0, sent));
      meanMs.add(delay(row, row.column("mean_ms")));
      maxMs.add(delay(row, row.column("max_ms")));
      stalledS.add(row.number(row.column("stalled_s")));
      alive.add(row.wholeNumber(row.column("alive"), 0, 1));
      inFight.add(row.wholeNumber(row.column("in_fight"), 0, 1));
    }

    private static double delay(TableReader row, int column) {
      return row.isEmpty(column) ? Double.NaN : row.number(column);
    }
  }

  /** The scenario is that of the table's column, and is 0 without one. */
  private record MatchKey(int scenario, List<String> name) {}

  /**
   * Reads the first {@code most} matches of each scenario from {@code timeline.csv}. A match in
   * which the server sent nothing has no rows.
   */
  static List<List<PlayerDelays>> read(Path file, List<StudyScenario> scenarios, int most) {
    Map<MatchKey, Map<Long, PlayerDelays>> wanted = new HashMap<>();
    List<List<PlayerDelays>> byScenario = new ArrayList<>();
    for (StudyScenario scenario : scenarios) {
      int number = byScenario.size();
      scenario.matches().stream()
          .limit(most)
          .forEach(
              match ->
                  wanted.put(new MatchKey(number, StudyScenario.nameOf(match)), new HashMap<>()));
      byScenario.add(new ArrayList<>());
    }
    List<String> columns = new ArrayList<>(List.of(COLUMNS));
    if (scenarios.size() > 1) {
      columns.add(StudyTables.SCENARIO_COLUMN);
    }
    try (TableReader table = TableReader.open(file, columns.toArray(String[]::new))) {
      int scenario = table.column(StudyTables.SCENARIO_COLUMN);
      int match = table.column("match");
      int seed = table.column("seed");
      int begun = 0;
      while (table.next()) {
        int number = scenario < 0 ? 0 : (int) table.wholeNumber(scenario, 0, scenarios.size() - 1);
        List<String> name = List.of(table.text(match), table.text(seed));
        Map<Long, PlayerDelays> players = wanted.get(new MatchKey(number, name));
        if (players == null) {
          if (begun == wanted.size()) {
            break;
          }
          continue;
        }
        begun += players.isEmpty() ? 1 : 0;
        long player = table.wholeNumber(table.column("player"), 0, Integer.MAX_VALUE);
        PlayerDelays own = players.get(player);
        if (own == null && players.size() < MAX_PLAYERS) {
          String access = accessClass(table, scenarios.get(number));
          own = new PlayerDelays(name.get(0), name.get(1), player, access, new LinkedHashMap<>());
          players.put(player, own);
          byScenario.get(number).add(own);
        }
        if (own != null) {
          String scheme = table.text(table.column("scheme"));
          own.schemes.computeIfAbsent(scheme, unused -> Seconds.empty()).add(table);
        }
      }
    }
    return byScenario;
  }

  /**
   * Reads one match under one scheme, by player. {@code name} has the match's number and its seed.
   */
  static Map<Long, Seconds> read(Path file, int scenario, List<String> name, String scheme) {
    Map<Long, Seconds> players = new TreeMap<>();
    try (TableReader table = TableReader.open(file, COLUMNS)) {
      int ofScenario = table.column(StudyTables.SCENARIO_COLUMN);
      while (table.next()) {
        boolean isWanted =
            table.text(table.column("scheme")).equals(scheme)
                && List.of(table.text(table.column("match")), table.text(table.column("seed")))
                    .equals(name)
                && (ofScenario < 0
                    || table.wholeNumber(ofScenario, 0, Integer.MAX_VALUE) == scenario);
        long player = table.wholeNumber(table.column("player"), 0, Integer.MAX_VALUE);
        if (isWanted && (players.size() < MAX_PLAYERS || players.containsKey(player))) {
          players.computeIfAbsent(player, unused -> Seconds.empty()).add(table);
        }
      }
    }
    return players;
  }

  /** The class's name as it was typed, without the apostrophe that {@link CsvText} may add. */
  private static String accessClass(TableReader row, StudyScenario scenario) {
    Set<String> names =
        scenario
            .latency()
            .map(latency -> latency.schemes().get(BuiltInSchemes.BASELINE))
            .map(unicast -> unicast.access().keySet())
            .orElse(Set.of());
    int column = row.column("access");
    String cell = row.text(column);
    String name = cell.startsWith("'") && !names.contains(cell) ? cell.substring(1) : cell;
    if (!names.contains(name)) {
      throw row.error(column, "is not an access class that study.json lists");
    }
    return name;
  }
}
