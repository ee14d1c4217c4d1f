package org.stormtrace.bundle.table;

import static org.stormtrace.bundle.table.RecordCells.MAX_S;
import static org.stormtrace.bundle.table.RecordCells.metres;
import static org.stormtrace.bundle.table.RecordCells.whole;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.world.Elimination;

/** Each player's lifetime from {@code eliminations.csv}, to check the other tables against. */
final class Lives {
  private final int teamSize;
  private final List<Elimination> eliminations = new ArrayList<>();

  /** By player; 0 for survivors, since nobody is eliminated in second 0. */
  private final int[] eliminatedS;

  private Lives(int players, int teamSize) {
    this.teamSize = teamSize;
    this.eliminatedS = new int[players];
  }

  /** There must be more players than one team holds. */
  static Lives read(Path bundle, Table layout, int players, int teamSize) {
    Lives lives = new Lives(players, teamSize);
    try (TableReader table = layout.openCsv(bundle)) {
      while (table.next()) {
        lives.add(table, layout.has("cause"));
      }
      lives.checkOneTeamIsLeft(table);
    }
    return lives;
  }

  private void add(TableReader table, boolean hasCause) {
    int timeS = whole(table, "time_s", eliminations.isEmpty() ? 1 : endS(), MAX_S);
    int victim = player(table, "victim");
    int killer = player(table, "killer");
    if (victim == killer || eliminatedS[victim] > 0 || eliminatedS[killer] > 0) {
      throw table.error("victim and killer must be two living players");
    }
    checkOpponents(table, victim, killer);
    eliminatedS[victim] = timeS;
    double xM = metres(table, "x_m");
    double yM = metres(table, "y_m");
    int left = players() - 1 - eliminations.size();
    int alive = whole(table, "alive", left, left);
    Elimination.Cause cause = hasCause ? Labels.CAUSE.read(table) : Elimination.Cause.FIGHT;
    eliminations.add(new Elimination(timeS, victim, killer, xM, yM, alive, cause));
  }

  private void checkOneTeamIsLeft(TableReader table) {
    long teams =
        IntStream.range(0, players())
            .filter(player -> eliminatedS[player] == 0)
            .map(player -> player / teamSize)
            .distinct()
            .count();
    if (teams > 1) {
      throw table.error(
          "the table ends with %s players alive%s"
              .formatted(
                  players() - eliminations.size(),
                  teamSize == 1 ? "" : ", in " + teams + " teams"));
    }
  }

  List<Elimination> eliminations() {
    return eliminations;
  }

  int players() {
    return eliminatedS.length;
  }

  /** The second of a player's elimination, or the match's last second for a survivor. */
  int lastSecond(int player) {
    return eliminatedS[player] > 0 ? eliminatedS[player] : endS();
  }

  private int endS() {
    return eliminations.get(eliminations.size() - 1).timeS();
  }

  /** A cell that names a player. */
  int player(TableReader table, String column) {
    return whole(table, column, 0, players() - 1);
  }

  void checkOpponents(TableReader table, int one, int other) {
    if (one / teamSize == other / teamSize) {
      throw table.error("players " + one + " and " + other + " are of one team, not opponents");
    }
  }

  void checkAlive(TableReader table, int player, int second) {
    if (second > lastSecond(player)) {
      throw table.error(
          "by eliminations.csv, player %s is in the match until second %s, not %s"
              .formatted(player, lastSecond(player), second));
    }
  }

  void checkEliminated(TableReader table, int player, int second) {
    if (second == 0 || eliminatedS[player] != second) {
      throw table.error(
          "eliminations.csv has no elimination of player " + player + " in second " + second);
    }
  }
}
