package org.stormtrace.bundle.table;

import static org.stormtrace.bundle.table.RecordCells.whole;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.world.Standing;
import org.stormtrace.world.model.Rules;

/** Reads the team size from {@code players.csv}, and checks its places and kills. */
record PlayersReader(Path bundle, Table layout, int players) {
  /** The size of the first team. Only the last team may be smaller. */
  int teamSize() {
    int[] teams = new int[players];
    BitSet seen = new BitSet();
    try (TableReader table = layout.openCsv(bundle)) {
      while (table.next()) {
        int player = whole(table, "player", 0, players - 1);
        if (seen.get(player)) {
          throw table.error("player " + player + " has an earlier row");
        }
        seen.set(player);
        teams[player] = whole(table, "team", 0, players - 1);
      }
      if (seen.cardinality() < players) {
        throw table.error("the table ends without player " + seen.nextClearBit(0));
      }
    }
    int most = Math.min(Rules.MAX_TEAM_SIZE, players - 1);
    int size = 1;
    while (size < most && teams[size] == 0) {
      size++;
    }
    int teamSize = size;
    check("team", player -> player / teamSize, "in teams of " + size + ", as the first is");
    return size;
  }

  void checkStandings(List<Standing> standings) {
    check("place", player -> standings.get(player).place(), "by eliminations.csv");
    check("kills", player -> standings.get(player).kills(), "by eliminations.csv");
  }

  private void check(String column, IntUnaryOperator byPlayer, String reason) {
    try (TableReader table = layout.openCsv(bundle)) {
      while (table.next()) {
        int expected = byPlayer.applyAsInt(whole(table, "player", 0, players - 1));
        if (whole(table, column, 0, players) != expected) {
          throw table.error(table.column(column), "must be " + expected + " " + reason);
        }
      }
    }
  }
}
