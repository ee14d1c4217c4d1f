package org.stormtrace.bundle.table;

import static org.stormtrace.bundle.table.RecordCells.MAX_S;
import static org.stormtrace.bundle.table.RecordCells.whole;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;

/** Reads fights and knock-downs, and checks them against the eliminations and each other. */
record FightReader(Path bundle, Layout layout, Lives lives) {
  private record Fall(int player, int timeS) {}

  List<Knockdown> knockdowns() {
    List<Knockdown> knockdowns = new ArrayList<>();
    int[] standsFromS = new int[lives.players()];
    int timeS = 0;
    try (TableReader table = layout.table("knockdowns").openCsv(bundle)) {
      while (table.next()) {
        timeS = whole(table, "time_s", timeS, MAX_S);
        int player = lives.player(table, "player");
        int by = lives.player(table, "by");
        int untilS = whole(table, "until_s", timeS, MAX_S);
        Knockdown.Outcome outcome = Labels.KNOCKDOWN_OUTCOME.read(table);
        lives.checkOpponents(table, player, by);
        lives.checkAlive(table, by, timeS);
        lives.checkAlive(table, player, untilS);
        if (timeS < standsFromS[player]) {
          throw table.error("player " + player + " is still down from an earlier row");
        }
        if (outcome == Knockdown.Outcome.ELIMINATED) {
          lives.checkEliminated(table, player, untilS);
        }
        standsFromS[player] = outcome == Knockdown.Outcome.REVIVED ? untilS : Integer.MAX_VALUE;
        knockdowns.add(new Knockdown(timeS, player, by, untilS, outcome));
      }
    }
    return knockdowns;
  }

  List<Fight> fights(List<Knockdown> knockdowns) {
    Set<Fall> falls =
        knockdowns.stream()
            .map(down -> new Fall(down.player(), down.timeS()))
            .collect(Collectors.toSet());
    List<Fight> fights = new ArrayList<>();
    int toS = 1;
    try (TableReader table = layout.table("fights").openCsv(bundle)) {
      while (table.next()) {
        toS = whole(table, "to_s", toS, MAX_S);
        int fromS = whole(table, "from_s", 0, toS - 1);
        int player = lives.player(table, "player");
        int opponent = lives.player(table, "opponent");
        Fight.Outcome outcome = Labels.FIGHT_OUTCOME.read(table);
        lives.checkOpponents(table, player, opponent);
        lives.checkAlive(table, player, toS);
        lives.checkAlive(table, opponent, toS);
        if (outcome == Fight.Outcome.ELIMINATED) {
          lives.checkEliminated(table, opponent, toS);
        }
        if (outcome == Fight.Outcome.KNOCKED && !falls.contains(new Fall(opponent, toS))) {
          throw table.error(
              "knockdowns.csv has no knock-down of player " + opponent + " in second " + toS);
        }
        fights.add(new Fight(fromS, toS, player, opponent, outcome));
      }
    }
    return fights;
  }
}
