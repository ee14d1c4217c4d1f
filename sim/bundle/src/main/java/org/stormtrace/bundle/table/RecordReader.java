package org.stormtrace.bundle.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.model.Rules;

/** Reads a match record back from a bundle's tables, refusing one that contradicts itself. */
public final class RecordReader {
  private static final int MAX_S = 2_000_000;
  private static final double MAX_M = 2e6;
  private static final int MAX_EYES = 1000;

  private final Path bundle;
  private final Layout layout;
  private final int players;
  private final int[] lastSecond;

  private RecordReader(Path bundle, Layout layout, int players) {
    this.layout = layout;
    this.bundle = bundle;
    this.players = players;
    this.lastSecond = new int[players];
  }

  public static MatchRecord read(Path bundle, Layout layout, Node manifest) {
    Node count = manifest.get("scenario").get("players");
    int players = Binder.readInt(count);
    if (players < 2 || players > Rules.MAX_PLAYERS) {
      throw count.error("must be from 2 to " + Rules.MAX_PLAYERS);
    }
    Node width = manifest.get("map").get("width_m");
    double mapWidthM = width.as(Numbers::parse).doubleValue();
    if (!(mapWidthM > 0 && mapWidthM <= MAX_M)) {
      throw width.error("is not the width of a map");
    }

    RecordReader reader = new RecordReader(bundle, layout, players);
    List<Elimination> eliminations = reader.eliminations();
    return new MatchRecord(
        mapWidthM, reader.eyes(), reader.tracks(), eliminations, reader.spectating());
  }

  private List<Eye> eyes() {
    List<Eye> eyes = new ArrayList<>();
    try (TableReader table = layout.table("storm").openCsv(bundle)) {
      while (table.next()) {
        eyes.add(
            new Eye(
                whole(table, "eye", eyes.size() + 1, MAX_EYES),
                whole(table, "announced_s", 0, MAX_S),
                whole(table, "shrink_start_s", 0, MAX_S),
                whole(table, "shrink_end_s", 0, MAX_S),
                metres(table, "x_m"),
                metres(table, "y_m"),
                metres(table, "radius_m")));
      }
    }
    return eyes;
  }

  private List<Elimination> eliminations() {
    List<Elimination> eliminations = new ArrayList<>();
    int timeS = 1;
    try (TableReader table = layout.table("eliminations").openCsv(bundle)) {
      while (table.next()) {
        timeS = whole(table, "time_s", timeS, MAX_S);
        int victim = whole(table, "victim", 0, players - 1);
        int killer = whole(table, "killer", 0, players - 1);
        if (victim == killer || lastSecond[victim] > 0 || lastSecond[killer] > 0) {
          throw table.error("victim and killer must be two living players");
        }
        lastSecond[victim] = timeS;
        int alive = players - 1 - eliminations.size();
        eliminations.add(
            new Elimination(
                timeS,
                victim,
                killer,
                metres(table, "x_m"),
                metres(table, "y_m"),
                whole(table, "alive", alive, alive)));
      }
      if (eliminations.size() != players - 1) {
        throw table.error(
            "the table ends with " + (players - eliminations.size()) + " players alive");
      }
    }
    lastSecond[eliminations.get(players - 2).killer()] = timeS;
    return eliminations;
  }

  private List<Track> tracks() {
    List<Track.Builder> tracks = Stream.generate(Track.Builder::new).limit(players).toList();
    try (TableReader table = layout.table("movement").openCsv(bundle)) {
      while (table.next()) {
        int player = whole(table, "player", 0, players - 1);
        Track.Builder track = tracks.get(player);
        if (whole(table, "time_s", 0, lastSecond[player]) != track.seconds()) {
          throw table.error("expected second " + track.seconds() + " of player " + player);
        }
        track.add(
            (int) Math.round(1000 * metres(table, "x_m")),
            (int) Math.round(1000 * metres(table, "y_m")),
            Labels.MODE.read(table, table.column("mode")));
      }
      for (int player = 0; player < players; player++) {
        if (tracks.get(player).seconds() <= lastSecond[player]) {
          throw table.error(
              "the table ends before second " + lastSecond[player] + " of player " + player);
        }
      }
    }
    return tracks.stream().map(Track.Builder::build).toList();
  }

  private List<Spectating> spectating() {
    List<Spectating> intervals = new ArrayList<>();
    int[] freeFromS = lastSecond.clone();
    try (TableReader table = layout.table("spectating").openCsv(bundle)) {
      while (table.next()) {
        int player = whole(table, "player", 0, players - 1);
        int watched = whole(table, "watched", 0, players - 1);
        int fromS = whole(table, "from_s", freeFromS[player], MAX_S);
        freeFromS[player] = whole(table, "to_s", fromS + 1, lastSecond[watched]);
        intervals.add(new Spectating(player, watched, fromS, freeFromS[player]));
      }
    }
    return intervals;
  }

  private static int whole(TableReader table, String column, int min, int max) {
    return (int) table.wholeNumber(table.column(column), min, max);
  }

  private static double metres(TableReader table, String column) {
    double metres = table.number(table.column(column));
    if (Math.abs(metres) > MAX_M) {
      throw table.error(table.column(column), "is beyond any map");
    }
    return metres;
  }
}
