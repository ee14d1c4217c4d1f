package org.stormtrace.mapdata.positions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.stats.Quantile;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;

/** A table of who eliminated whom, on the clock of the positions. */
final class EliminationTable {
  /** What tables have in place of a killer, unless a player has that name. */
  private static final Set<String> NOBODY =
      Set.of("", "-", "-1", "-1.0", "na", "nan", "null", "none", "storm", "zone");

  /** A victim's last position is this near its elimination, beyond the positions' own spacing. */
  private static final double SLACK_S = 5;

  /** A logger may leave a player out for this long while it stands. */
  private static final double SILENCE_S = 240;

  private static final double SLACK_M = 30;
  private static final double RUN_M_PER_S = 6;

  /** {@code xM} and {@code yM} are NaN where the table lacks them. */
  record Row(long line, double timeS, String victim, String killer, double xM, double yM) {}

  final RowsByMatch<Row> rows;

  EliminationTable(Path file) {
    rows = new RowsByMatch<>(file, EliminationTable::row, "time_s", "victim", "killer");
  }

  private static Row row(TableReader table) {
    int victim = table.column("victim");
    if (table.isEmpty(victim)) {
      throw table.error(victim, "the victim's name is missing");
    }
    // A bundle's table names a killer even for the storm's victims.
    boolean byStorm = table.text(table.column("cause")).equalsIgnoreCase("storm");
    int x = table.column("x_m");
    int y = table.column("y_m");
    boolean isPlaced = !PositionTable.isUnknown(table, x) && !PositionTable.isUnknown(table, y);
    return new Row(
        table.line(),
        table.number(table.column("time_s")),
        table.text(victim),
        byStorm ? "" : table.text(table.column("killer")),
        isPlaced ? table.number(x) : Double.NaN,
        isPlaced ? table.number(y) : Double.NaN);
  }

  /**
   * Notes each elimination in its victim's trail, and gives the kills. Refuses rows that do not fit
   * the trails.
   */
  List<Kill> applyTo(Recording match, boolean isLoneFile, double spacingS) {
    List<Row> own =
        rows.take(match, isLoneFile).stream()
            .sorted(Comparator.comparingDouble(Row::timeS).thenComparing(Row::victim))
            .toList();
    Map<String, Trail> trails = new HashMap<>();
    match.trails().forEach(trail -> trails.put(trail.player, trail));
    Map<Trail, Row> lastOfVictim = new LinkedHashMap<>();
    List<Kill> kills = new ArrayList<>();
    for (Row row : own) {
      Trail victim = trail(row, row.victim(), trails, match);
      if (!isWithin(row, victim, match, spacingS)) {
        continue;
      }
      lastOfVictim.put(victim, row);
      if (trails.containsKey(row.killer())
          || !NOBODY.contains(row.killer().toLowerCase(Locale.ROOT))) {
        Trail killer = trail(row, row.killer(), trails, match);
        if (killer.isOpponentOf(victim)) {
          kills.add(new Kill(row.timeS(), killer.at(row.timeS()).distanceM(placeOf(row, victim))));
        }
      }
    }
    if (lastOfVictim.isEmpty() && !own.isEmpty()) {
      throw outOfTime(own.get(0), match);
    }
    checkTimes(lastOfVictim, match, spacingS);
    checkPlaces(lastOfVictim, match, spacingS);
    lastOfVictim.forEach((victim, row) -> victim.listedDeathS = row.timeS());
    return kills;
  }

  /**
   * False for a victim who outlives positions that were cut short. Refuses any other time outside
   * the match.
   */
  private boolean isWithin(Row row, Trail victim, Recording match, double spacingS) {
    double slackS = spacingS + SLACK_S;
    boolean isLate = row.timeS() > match.lastS() + slackS;
    if (row.timeS() < victim.fixes.get(0).timeS() - SILENCE_S
        || (isLate && victim.last().timeS() < match.lastS() - SILENCE_S)) {
      throw outOfTime(row, match);
    }
    return !isLate;
  }

  private BadInputException outOfTime(Row row, Recording match) {
    return rows.error(
        row.line(),
        "player %s is eliminated at %s s, but the positions of %s run from %s to %s s; both tables must have the same clock"
            .formatted(
                Names.quote(row.victim()),
                Numbers.text(row.timeS()),
                match.name(),
                Numbers.fixed(match.firstS(), 0),
                Numbers.fixed(match.lastS(), 0)));
  }

  private Trail trail(Row row, String player, Map<String, Trail> trails, Recording match) {
    // Pandas writes whole numbers as 13.0 in a column that has blanks.
    Trail trail = trails.getOrDefault(player, trails.get(player.replaceFirst("[.,]0+$", "")));
    if (trail == null) {
      throw rows.error(
          row.line(),
          "%s has no position of a player %s; its players are %s"
              .formatted(
                  match.name(),
                  Names.quote(player),
                  Names.firstFew(match.trails().stream().map(each -> each.player).toList())));
    }
    return trail;
  }

  private static Fix placeOf(Row row, Trail victim) {
    return Double.isNaN(row.xM())
        ? victim.at(row.timeS())
        : new Fix(row.timeS(), row.xM(), row.yM(), Float.NaN, null);
  }

  /** A victim's rows end at its elimination, or show it lying still from then on. */
  private void checkTimes(Map<Trail, Row> victims, Recording match, double spacingS) {
    ToDoubleFunction<Map.Entry<Trail, Row>> lagS =
        each ->
            each.getValue().timeS()
                - Math.max(
                    each.getKey().stillFromS(),
                    Math.min(each.getValue().timeS(), each.getKey().last().timeS()));
    if (Quantile.INTERPOLATED.median(victims.entrySet().stream().mapToDouble(lagS).map(Math::abs))
        > spacingS + SLACK_S) {
      Map.Entry<Trail, Row> example =
          victims.entrySet().stream()
              .sorted(Comparator.comparingDouble(each -> Math.abs(lagS.applyAsDouble(each))))
              .toList()
              .get(victims.size() / 2);
      throw rows.error(
          example.getValue().line(),
          "player %s is eliminated at %s s, but in %s its positions end at %s s, and most victims fit as badly; both tables must be of the same match, with the same clock"
              .formatted(
                  Names.quote(example.getKey().player),
                  Numbers.text(example.getValue().timeS()),
                  match.name(),
                  Numbers.text(example.getKey().stillFromS())));
    }
  }

  private void checkPlaces(Map<Trail, Row> victims, Recording match, double spacingS) {
    double offM =
        Quantile.INTERPOLATED.median(
            victims.entrySet().stream()
                .mapToDouble(
                    each ->
                        each.getKey()
                            .at(each.getValue().timeS())
                            .distanceM(placeOf(each.getValue(), each.getKey()))));
    if (offM > SLACK_M + RUN_M_PER_S * spacingS) {
      throw rows.error(
          "x_m and y_m are typically %s m from the victim's position in %s; both tables must have the same metres"
              .formatted(Numbers.fixed(offM, 0), match.name()));
    }
  }
}
