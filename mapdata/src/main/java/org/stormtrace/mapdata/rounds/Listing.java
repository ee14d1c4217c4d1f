package org.stormtrace.mapdata.rounds;

import static org.stormtrace.mapdata.rounds.Folders.key;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.text.Names;

/** What {@code game_overview.csv} says about one trace. */
record Listing(String video, int won, int groupSize, int kills) {
  static final Listing UNLISTED = new Listing("", Round.UNREAD, Round.UNREAD, Round.UNREAD);

  private static final int MAX_GROUP_SIZE = 100;

  /** By the trace's name in lower case. */
  static Map<String, Listing> readOverview(Path file) {
    try (TableReader table = TableReader.open(file, "tracename")) {
      int trace = table.column("tracename");
      int video = table.column("video");
      int won = table.column("won");
      int groupSize = table.column("groupsize");
      int kills = table.column("kills");
      Map<String, Listing> listings = new HashMap<>();
      while (table.next()) {
        if (table.isEmpty(trace)) {
          continue;
        }
        Listing listing =
            new Listing(
                table.text(video),
                TraceFile.whole(table, won, 1),
                TraceFile.whole(table, groupSize, MAX_GROUP_SIZE),
                TraceFile.whole(table, kills, Integer.MAX_VALUE));
        Listing earlier = listings.put(key(table.text(trace)), listing);
        if (earlier != null && !earlier.equals(listing)) {
          throw table.error(
              trace, Names.quote(table.text(trace)) + " is listed above with other values");
        }
        if (listings.size() > Rounds.MAX_ROUNDS) {
          throw table.error("more than the limit of " + Rounds.MAX_ROUNDS + " rounds");
        }
      }
      return listings;
    }
  }
}
