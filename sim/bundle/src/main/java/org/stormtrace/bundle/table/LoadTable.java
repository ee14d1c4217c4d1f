package org.stormtrace.bundle.table;

import java.io.OutputStream;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.engine.ServerLoad;
import org.stormtrace.world.MatchRecord;

/** {@code load.csv}: the server's load in each second. */
public final class LoadTable {
  private LoadTable() {}

  public static void write(Table table, MatchRecord match, ServerLoad load, OutputStream file) {
    TextOut out = new TextOut(file).put(table.header());
    int[] alive = match.aliveBySecond();
    int[] spectators = match.spectatorsBySecond();
    for (int second = 0; second < match.durationS(); second++) {
      out.number(second).put(',').number(alive[second]).put(',').number(spectators[second]);
      for (Direction direction : Direction.values()) {
        out.put(',').number(load.packets(second, direction));
        out.put(',').number(load.bytes(second, direction));
      }
      out.put('\n');
    }
    out.flush();
  }
}
