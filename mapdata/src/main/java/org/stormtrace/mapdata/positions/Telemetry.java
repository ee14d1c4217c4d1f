package org.stormtrace.mapdata.positions;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.positions.TelemetryPlayer.Change;

/**
 * Reads one match from the PUBG API's telemetry.
 *
 * <p>Positions and teams come from {@code LogPlayerPosition}. Everything before {@code
 * LogMatchStart}, or with a {@code common.isGame} of 0, is the lobby. Jumps and rides come from
 * {@code LogVehicleRide} and {@code LogVehicleLeave}, landings from {@code LogParachuteLanding},
 * and eliminations from {@code LogPlayerKill} and {@code LogPlayerKillV2}. A knocked-down player is
 * alive. The storm's edge is the safety zone of {@code LogGameStatePeriodic}.
 *
 * <p>Events that were added after 2018 follow the API's documentation, and are tested only on
 * made-up files.
 */
final class Telemetry {
  private static final double CM_PER_M = 100;
  private static final String AIRCRAFT = "TransportAircraft";
  private static final String PARACHUTE = "Parachute";
  private static final Map<String, Change> RIDES =
      Map.of(AIRCRAFT, Change.BOARDS, PARACHUTE, Change.JUMPS);
  private static final Map<String, Change> LEAVES =
      Map.of(AIRCRAFT, Change.JUMPS, PARACHUTE, Change.LANDS);

  private final SortedMap<String, TelemetryPlayer> players = new TreeMap<>();
  private @Nullable PubgMap map;
  private double startS = Double.NaN;
  private long dayZeroMs = -1;
  private final SortedMap<Double, StormEdge> edges = new TreeMap<>();
  private final List<Kill> kills = new ArrayList<>();
  private double announcedS = Double.NaN;
  private int kept;
  private boolean tellsDeaths;
  private boolean finished;

  private Telemetry() {}

  static Recording read(Path file) {
    Telemetry match = new Telemetry();
    TelemetryEvents.forEach(file, match::add);
    return match.recording(file);
  }

  private void add(TelemetryEvents event) {
    String vehicle = event.text("vehicle.vehicletype");
    switch (event.text("_t")) {
      case "LogMatchStart" -> {
        if (!Double.isNaN(startS)) {
          throw event.error("a second match starts here; give each match a file of its own");
        }
        startS = seconds(event);
      }
      case "LogMatchEnd" -> finished = true;
      case "LogPlayerPosition" -> player(event, "character").trail.fixes.add(position(event));
      case "LogVehicleRide" -> change(event, RIDES.getOrDefault(vehicle, Change.GETS_IN));
      case "LogVehicleLeave" -> change(event, LEAVES.getOrDefault(vehicle, Change.GETS_OUT));
      case "LogParachuteLanding" -> change(event, Change.LANDS);
      case "LogPlayerKill", "LogPlayerKillV2" -> kill(event);
      case "LogGameStatePeriodic" -> storm(event);
      default -> {
        return;
      }
    }
    // Early files name the map in every event, and later ones only at the start.
    String named = event.text(event.text("mapname").isEmpty() ? "common.mapname" : "mapname");
    if (map == null && !named.isEmpty()) {
      map = PubgMap.named(named, event.time().toLocalDate());
    }
  }

  private Fix position(TelemetryEvents event) {
    String vehicle = event.text("vehicle.vehicletype");
    if (!event.text("common.isgame").isEmpty() && event.number("common.isgame") == 0) {
      return fix(event, PlayerMode.LOBBY);
    }
    return switch (vehicle) {
      case "" -> fix(event, null);
      case AIRCRAFT -> fix(event, PlayerMode.BUS);
      case PARACHUTE -> fix(event, PlayerMode.AIR);
      default -> fix(event, PlayerMode.VEHICLE);
    };
  }

  private void change(TelemetryEvents event, Change change) {
    player(event, "character").add(change, fix(event, null));
  }

  private Fix fix(TelemetryEvents event, @Nullable PlayerMode doing) {
    count(event);
    String z = "character.location.z";
    return new Fix(
        seconds(event),
        event.number("character.location.x") / CM_PER_M,
        event.number("character.location.y") / CM_PER_M,
        event.text(z).isEmpty() ? Float.NaN : (float) (event.number(z) / CM_PER_M),
        doing);
  }

  private void count(TelemetryEvents event) {
    if (++kept > PositionFile.MAX_POSITIONS) {
      throw event.error(PositionFile.TOO_MANY_POSITIONS);
    }
  }

  private void storm(TelemetryEvents event) {
    count(event);
    double radiusM = metres(event, "gamestate.safetyzoneradius");
    if (radiusM > 0) {
      String centre = "gamestate.safetyzoneposition.";
      edges.put(
          seconds(event),
          new StormEdge(
              seconds(event),
              event.number(centre + "x") / CM_PER_M,
              event.number(centre + "y") / CM_PER_M,
              radiusM));
    }
    if (metres(event, "gamestate.poisongaswarningradius") > 0 && !(announcedS < seconds(event))) {
      announcedS = seconds(event);
    }
  }

  /** NaN if the event lacks the length. */
  private static double metres(TelemetryEvents event, String path) {
    return event.text(path).isEmpty() ? Double.NaN : event.number(path) / CM_PER_M;
  }

  private void kill(TelemetryEvents event) {
    count(event);
    tellsDeaths = true;
    Trail victim = player(event, "victim").trail;
    // Some modes bring a player back. Only its first life counts.
    if (!(victim.deathS < seconds(event))) {
      victim.deathS = seconds(event);
    }
    if (!key(event, "killer").isBlank()) {
      Trail killer = player(event, "killer").trail;
      if (killer.isOpponentOf(victim)) {
        killer.kills++;
        addKill(event);
      }
    }
  }

  private void addKill(TelemetryEvents event) {
    double killerXM = metres(event, "killer.location.x");
    double distanceM =
        StrictMath.hypot(
            killerXM - metres(event, "victim.location.x"),
            metres(event, "killer.location.y") - metres(event, "victim.location.y"));
    // A killer who has died since is at the map's corner.
    if (killerXM != 0 && !Double.isNaN(distanceM)) {
      kills.add(new Kill(seconds(event), distanceM));
    }
  }

  private TelemetryPlayer player(TelemetryEvents event, String role) {
    String key = key(event, role);
    if (key.isBlank()) {
      throw event.error(event.text("_t") + " names no " + role);
    }
    TelemetryPlayer player = players.computeIfAbsent(key, TelemetryPlayer::new);
    if (players.size() > PositionFile.MAX_PLAYERS) {
      throw event.error(PositionFile.TOO_MANY_PLAYERS);
    }
    if (!event.text(role + ".teamid").isEmpty()) {
      player.trail.team = event.text(role + ".teamid");
    }
    return player;
  }

  private static String key(TelemetryEvents event, String role) {
    return event.text(role + ".name") + " " + event.text(role + ".accountid");
  }

  // Counted from a whole day, so that the milliseconds are not lost in a large number.
  private double seconds(TelemetryEvents event) {
    OffsetDateTime time = event.time();
    long ms = time.toInstant().toEpochMilli();
    dayZeroMs = dayZeroMs < 0 ? ms - Math.floorMod(ms, 86_400_000L) : dayZeroMs;
    return (ms - dayZeroMs) / 1000.0;
  }

  private Recording recording(Path file) {
    boolean tellsRides = players.values().stream().anyMatch(player -> player.does(Change.GETS_IN));
    boolean tellsLandings = players.values().stream().anyMatch(player -> player.does(Change.LANDS));
    List<Trail> trails = new ArrayList<>();
    for (TelemetryPlayer player : players.values()) {
      player.label(startS, tellsLandings);
      if (!player.trail.fixes.isEmpty()) {
        trails.add(player.trail);
      }
    }
    if (trails.isEmpty()) {
      throw new BadInputException(file + ": holds no event LogPlayerPosition, and so no position");
    }
    return new Recording(
        file.toString(),
        List.of(),
        Optional.ofNullable(map),
        trails,
        false,
        tellsDeaths,
        tellsRides,
        finished,
        new MatchEvents(List.copyOf(edges.values()), announcedS, List.copyOf(kills)),
        List.of());
  }
}
