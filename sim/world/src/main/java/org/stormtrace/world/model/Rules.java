package org.stormtrace.world.model;

import org.stormtrace.base.settings.Check;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;

/** Everything but the map and the seed that decides a battle. */
public record Rules(
    int players,
    int teamSize,
    StormSettings storm,
    MovementSettings movement,
    EliminationSettings eliminations,
    SpectatorSettings spectators) {
  public static final int MAX_PLAYERS = 10_000;
  public static final int MAX_TEAM_SIZE = 4;

  /** Bounds the memory that the players' tracks take. */
  private static final int MAX_PLAYER_SECONDS = 50_000_000;

  public Rules {
    Check.range("players", players, 2, MAX_PLAYERS);
    Check.range("team_size", teamSize, 1, MAX_TEAM_SIZE);
    Check.that(
        players > teamSize,
        "team_size",
        players + " players in teams of " + teamSize + " make one team, and a match takes two");
    long longestS = storm.closedS() + Math.round(100 * eliminations.closedMeanWaitS());
    Check.that(
        players * longestS <= MAX_PLAYER_SECONDS,
        "players",
        players
            + " players in a match that may last "
            + longestS
            + " s exceed the limit of "
            + MAX_PLAYER_SECONDS
            + " player-seconds; use fewer players or a shorter storm");
  }

  /** Those of a solo match. */
  public Rules(
      int players,
      StormSettings storm,
      MovementSettings movement,
      EliminationSettings eliminations,
      SpectatorSettings spectators) {
    this(players, 1, storm, movement, eliminations, spectators);
  }
}
