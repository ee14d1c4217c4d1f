package org.stormtrace.bundle.table;

import static org.stormtrace.bundle.table.RecordCells.MAX_M;
import static org.stormtrace.bundle.table.RecordCells.MAX_S;
import static org.stormtrace.bundle.table.RecordCells.metres;
import static org.stormtrace.bundle.table.RecordCells.whole;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.io.TableReader;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.bundle.layout.Table;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Eye;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.model.Rules;

/** Reads a match record back from a bundle's tables, refusing one that contradicts itself. */
public final class RecordReader {
  private static final int MAX_EYES = 1000;

  private final Path bundle;
  private final Layout layout;
  private final Lives lives;

  private RecordReader(Path bundle, Layout layout, Lives lives) {
    this.layout = layout;
    this.bundle = bundle;
    this.lives = lives;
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

    Optional<PlayersReader> roster =
        layout.has("players")
            ? Optional.of(new PlayersReader(bundle, layout.table("players"), players))
            : Optional.empty();
    int teamSize = roster.map(PlayersReader::teamSize).orElse(1);
    Optional<Node> named = manifest.get("scenario").find("team_size");
    if (named.isPresent() && Binder.readInt(named.get()) != teamSize) {
      throw named.get().error("damaged or edited: the bundle's tables have teams of " + teamSize);
    }

    Lives lives = Lives.read(bundle, layout.table("eliminations"), players, teamSize);
    MatchRecord match = new RecordReader(bundle, layout, lives).match(mapWidthM, teamSize);
    roster.ifPresent(table -> table.checkStandings(match.standings()));
    return match;
  }

  private MatchRecord match(double mapWidthM, int teamSize) {
    FightReader battle = new FightReader(bundle, layout, lives);
    List<Knockdown> knockdowns = layout.has("knockdowns") ? battle.knockdowns() : List.of();
    return new MatchRecord(
        mapWidthM,
        eyes(mapWidthM),
        tracks(),
        lives.eliminations(),
        spectating(),
        teamSize,
        layout.has("fights") ? battle.fights(knockdowns) : List.of(),
        knockdowns);
  }

  private List<Eye> eyes(double mapWidthM) {
    List<Eye> eyes = new ArrayList<>();
    Table storm = layout.table("storm");
    Circle before = Circle.aroundMap(mapWidthM);
    try (TableReader table = storm.openCsv(bundle)) {
      while (table.next()) {
        if (whole(table, "eye", 1, MAX_EYES) != eyes.size() + 1) {
          throw table.error("expected eye " + (eyes.size() + 1));
        }
        if (storm.has("from_x_m")) {
          checkShrinksFrom(table, "from_x_m", before.xM());
          checkShrinksFrom(table, "from_y_m", before.yM());
          checkShrinksFrom(table, "from_radius_m", before.radiusM());
        }
        Eye eye =
            new Eye(
                eyes.size() + 1,
                whole(table, "announced_s", 0, MAX_S),
                whole(table, "shrink_start_s", 0, MAX_S),
                whole(table, "shrink_end_s", 0, MAX_S),
                metres(table, "x_m"),
                metres(table, "y_m"),
                metres(table, "radius_m"),
                storm.has("damage_per_s") ? damagePerS(table) : 0);
        eyes.add(eye);
        before = eye.circle();
      }
    }
    return eyes;
  }

  private static void checkShrinksFrom(TableReader table, String column, double expectedM) {
    if (millimetres(metres(table, column)) != millimetres(expectedM)) {
      throw table.error(
          table.column(column),
          "must be "
              + Numbers.text(millimetres(expectedM) / 1000.0)
              + ": an eye shrinks from the one before, and the first from the circle through the"
              + " corners of the manifest's map");
    }
  }

  private static double damagePerS(TableReader table) {
    double damage = table.number(table.column("damage_per_s"));
    if (damage < 0) {
      throw table.error(table.column("damage_per_s"), "must not be negative");
    }
    return damage;
  }

  private List<Track> tracks() {
    List<Track.Builder> tracks =
        Stream.generate(Track.Builder::new).limit(lives.players()).toList();
    try (TableReader table = layout.table("movement").openCsv(bundle)) {
      while (table.next()) {
        int player = lives.player(table, "player");
        Track.Builder track = tracks.get(player);
        if (whole(table, "time_s", 0, lives.lastSecond(player)) != track.seconds()) {
          throw table.error("expected second " + track.seconds() + " of player " + player);
        }
        track.add(
            millimetres(metres(table, "x_m")),
            millimetres(metres(table, "y_m")),
            Labels.MODE.read(table));
      }
      for (int player = 0; player < lives.players(); player++) {
        if (tracks.get(player).seconds() <= lives.lastSecond(player)) {
          throw table.error(
              "the table ends before second " + lives.lastSecond(player) + " of player " + player);
        }
      }
    }
    return tracks.stream().map(Track.Builder::build).toList();
  }

  private List<Spectating> spectating() {
    List<Spectating> intervals = new ArrayList<>();
    int[] freeFromS = IntStream.range(0, lives.players()).map(lives::lastSecond).toArray();
    try (TableReader table = layout.table("spectating").openCsv(bundle)) {
      while (table.next()) {
        int player = lives.player(table, "player");
        int watched = lives.player(table, "watched");
        int fromS = whole(table, "from_s", freeFromS[player], MAX_S);
        freeFromS[player] = whole(table, "to_s", fromS + 1, lives.lastSecond(watched));
        intervals.add(new Spectating(player, watched, fromS, freeFromS[player]));
      }
    }
    return intervals;
  }

  private static int millimetres(double metres) {
    return (int) Math.round(1000 * metres);
  }
}
