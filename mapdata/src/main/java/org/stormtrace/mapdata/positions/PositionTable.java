package org.stormtrace.mapdata.positions;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/** Reads a table with a row for each player and time, in any order. */
final class PositionTable {
  private static final Map<String, PlayerMode> MODES =
      Stream.of(PlayerMode.values()).collect(Collectors.toMap(Names::of, mode -> mode));

  /** Two rows of one time that are closer than this are one position, rounded in two ways. */
  private static final double SAME_PLACE_M = 1;

  /** Seconds since 1970 are fine, and milliseconds are not. */
  private static final double MAX_CLOCK_S = 1e10;

  /** As R, pandas and databases write a missing value. */
  private static final Set<String> UNKNOWN = Set.of("", "na", "nan", "null");

  private static final int MAX_SQUAD = 4;
  private static final int MAX_ROWS = 8_000_000;

  private final Path file;
  private final TableReader table;
  // Sorted, so that the order of the rows changes nothing.
  private final SortedMap<String, SortedMap<String, Trail>> matches = new TreeMap<>();
  private final Map<Trail, PackedFixes> rows = new HashMap<>();
  private final Map<String, Integer> rowsOfMatch = new HashMap<>();
  private int players;
  private int withoutPosition;
  private @Nullable String strangeMode;

  private PositionTable(Path file, TableReader table) {
    this.file = file;
    this.table = table;
  }

  static TableReader open(Path file) {
    return TableReader.open(file, "time_s", "player", "x_m", "y_m");
  }

  /** Each match is unpacked only when the stream reaches it. */
  static Stream<Recording> read(Path file) {
    try (TableReader table = open(file)) {
      PositionTable reader = new PositionTable(file, table);
      for (int rows = 0; table.next(); rows++) {
        if (rows == MAX_ROWS) {
          throw table.error("more than the limit of " + MAX_ROWS + " positions in one file");
        }
        reader.addRow();
      }
      return reader.recordings();
    }
  }

  private void addRow() {
    int x = table.column("x_m");
    int y = table.column("y_m");
    int z = table.column("z_m");
    int time = table.column("time_s");
    double timeS = table.number(time);
    if (Math.abs(timeS) > MAX_CLOCK_S) {
      throw table.error(
          time, Names.quote(table.text(time)) + " is too large; times must be seconds");
    }
    String match = table.text(table.column("match"));
    if (rowsOfMatch.merge(match, 1, Integer::sum) > PositionFile.MAX_POSITIONS) {
      throw table.error(PositionFile.TOO_MANY_POSITIONS);
    }
    Trail trail = trail(match);
    // Loggers write nothing, or the map's very corner, for a player who is not in the world.
    if ((isUnknown(table, x) && isUnknown(table, y))
        || (table.number(x) == 0 && table.number(y) == 0)) {
      withoutPosition++;
      return;
    }
    float zM = isUnknown(table, z) ? Float.NaN : (float) table.number(z);
    rows.computeIfAbsent(trail, unused -> new PackedFixes())
        .add(new Fix(timeS, table.number(x), table.number(y), zM, mode()));
  }

  static boolean isUnknown(TableReader table, int column) {
    return UNKNOWN.contains(table.text(column).toLowerCase(Locale.ROOT));
  }

  private Trail trail(String match) {
    int player = table.column("player");
    if (table.isEmpty(player)) {
      throw table.error(player, "the player's name is missing");
    }
    Map<String, Trail> trails = matches.computeIfAbsent(match, unused -> new TreeMap<>());
    Trail trail = trails.get(table.text(player));
    if (trail == null) {
      if (++players > PositionFile.MAX_PLAYERS) {
        throw table.error(PositionFile.TOO_MANY_PLAYERS);
      }
      trail = new Trail(table.text(player));
      trails.put(trail.player, trail);
    }
    int column = table.column("team");
    String team = table.text(column);
    if (trail.team.isEmpty()) {
      trail.team = team;
    } else if (!team.isEmpty() && !team.equals(trail.team)) {
      throw table.error(
          column,
          "%s is in team %s above; a player has one team, and several matches need a column 'match'"
              .formatted(Names.quote(trail.player), Names.quote(trail.team)));
    }
    return trail;
  }

  private @Nullable PlayerMode mode() {
    int column = table.column("mode");
    PlayerMode doing = MODES.get(table.text(column).toLowerCase(Locale.ROOT));
    if (doing == null && column >= 0 && strangeMode == null) {
      strangeMode = "line " + table.line() + ": " + Names.quote(table.text(column));
    }
    return doing;
  }

  private Stream<Recording> recordings() {
    List<String> warnings = new ArrayList<>();
    if (withoutPosition > 0) {
      warnings.add(
          "%s: rows whose position is empty, or 0 and 0, are left out: %s."
              .formatted(file, withoutPosition));
    }
    if (strangeMode != null) {
      warnings.add(
          ("%s: %s is not lobby, bus, air, ground, vehicle or dead, so the column 'mode' is"
                  + " not used.")
              .formatted(file, strangeMode));
    }
    matches.values().forEach(trails -> trails.values().retainAll(rows.keySet()));
    matches.values().removeIf(Map::isEmpty);
    if (matches.isEmpty()) {
      throw new BadInputException(file + ": holds no position below its header");
    }
    return List.copyOf(matches.keySet()).stream().map(match -> recording(match, warnings));
  }

  private Recording recording(String match, List<String> warnings) {
    String name = file + (match.isEmpty() ? "" : ", match " + Names.quote(match));
    List<Trail> trails = List.copyOf(requireNonNull(matches.remove(match)).values());
    for (Trail trail : trails) {
      trail.fixes = requireNonNull(rows.remove(trail)).drain();
      putInOrder(name, trail);
    }
    if (isOneTeam(trails)) {
      // Exports of solo matches give everyone the same team, such as 0 or -1.
      trails.forEach(trail -> trail.team = "");
    }
    return new Recording(
        name,
        ids(match),
        Optional.empty(),
        trails,
        true,
        false,
        false,
        false,
        MatchEvents.NONE,
        warnings);
  }

  private List<String> ids(String match) {
    String fileName = String.valueOf(file.getFileName());
    String folderName =
        String.valueOf(file.toAbsolutePath().normalize().resolveSibling("").getFileName());
    return match.isEmpty()
        ? List.of(fileName, fileName.replaceFirst("(\\.\\w{2,3})(\\.gz)?$", ""), folderName, "")
        : List.of(match);
  }

  private static boolean isOneTeam(List<Trail> trails) {
    return trails.size() > MAX_SQUAD
        && trails.stream().map(trail -> trail.team).distinct().count() == 1;
  }

  private void putInOrder(String name, Trail trail) {
    trail.fixes.sort(
        Comparator.comparingDouble(Fix::timeS)
            .thenComparingDouble(Fix::xM)
            .thenComparingDouble(Fix::yM));
    List<Fix> distinct = new ArrayList<>(trail.fixes.size());
    Fix before = null;
    for (Fix fix : trail.fixes) {
      if (before == null || before.timeS() < fix.timeS()) {
        distinct.add(strangeMode == null ? fix : fix.as(null));
        before = fix;
      } else if (before.distanceM(fix) > SAME_PLACE_M) {
        throw new BadInputException(
            ("%s: player %s is in two places at time_s %s; several matches need a file each,"
                    + " or a column 'match'")
                .formatted(name, Names.quote(trail.player), Numbers.text(fix.timeS())));
      }
    }
    trail.fixes = distinct;
  }
}
