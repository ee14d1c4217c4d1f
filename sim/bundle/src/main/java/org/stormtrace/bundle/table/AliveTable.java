package org.stormtrace.bundle.table;

import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.world.MatchRecord;

/** When each player is in the match, for mobility formats whose nodes cannot die. */
public final class AliveTable {
  private AliveTable() {}

  public static void write(MatchRecord match, OutputFolder folder, String formatFolder) {
    TextOut out =
        new TextOut(folder.create(formatFolder + "/alive.csv")).put("player,from_s,to_s\n");
    for (int player = 0; player < match.players(); player++) {
      out.number(player).put(",0,").number(match.tracks().get(player).lastSecond()).put('\n');
    }
    out.flush();
  }
}
