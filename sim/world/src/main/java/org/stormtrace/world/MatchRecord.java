package org.stormtrace.world;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that happened in a battle. Immutable.
 *
 * @param eyes every eye of the schedule, including those that the match did not reach
 * @param tracks one for each player, by number
 * @param eliminations in order; there is at least one
 * @param spectating by player, then by time; no interval is empty
 * @param teamSize 1 in a solo match. A team has consecutive player numbers, and the last team may
 *     be smaller.
 * @param fights ordered by end time; empty if the elimination rule does not model fights
 * @param knockdowns ordered by start time
 */
public record MatchRecord(
    double mapWidthM,
    List<Eye> eyes,
    List<Track> tracks,
    List<Elimination> eliminations,
    List<Spectating> spectating,
    int teamSize,
    List<Fight> fights,
    List<Knockdown> knockdowns) {
  public MatchRecord {
    eyes = List.copyOf(eyes);
    tracks = List.copyOf(tracks);
    eliminations = List.copyOf(eliminations);
    spectating = List.copyOf(spectating);
    fights = List.copyOf(fights);
    knockdowns = List.copyOf(knockdowns);
  }

  /** The same battle with other spectators. */
  public MatchRecord withSpectating(List<Spectating> others) {
    return new MatchRecord(
        mapWidthM, eyes, tracks, eliminations, others, teamSize, fights, knockdowns);
  }

  public int players() {
    return tracks.size();
  }

  /** The second of the last elimination, at which the match and its traffic end. */
  public int durationS() {
    return eliminations.get(eliminations.size() - 1).timeS();
  }

  /** The last elimination's killer. Its whole team has won. */
  public int winner() {
    return eliminations.get(eliminations.size() - 1).killer();
  }

  /** A player's team, from 0. */
  public int team(int player) {
    return player / teamSize;
  }

  /** One for each player, by number. */
  public List<Standing> standings() {
    int teamsLeft = team(players() - 1) + 1;
    int[] living = new int[teamsLeft];
    int[] places = new int[teamsLeft];
    int[] kills = new int[players()];
    Arrays.setAll(living, team -> Math.min(teamSize, players() - team * teamSize));
    Arrays.fill(places, 1);
    for (Elimination elimination : eliminations) {
      kills[elimination.killer()] += elimination.cause() == Elimination.Cause.FIGHT ? 1 : 0;
      if (--living[team(elimination.victim())] == 0) {
        places[team(elimination.victim())] = teamsLeft--;
      }
    }
    return IntStream.range(0, players())
        .mapToObj(player -> new Standing(player, team(player), places[team(player)], kills[player]))
        .toList();
  }

  /** The storm's edge before one of this match's eyes shrinks. */
  public Circle shrinksFrom(Eye eye) {
    return eye.number() == 1 ? Circle.aroundMap(mapWidthM) : eyes.get(eye.number() - 2).circle();
  }

  /** For each second from 0 to the end, the players left once its eliminations have happened. */
  public int[] aliveBySecond() {
    int[] alive = new int[durationS() + 1];
    int from = 0;
    for (Elimination elimination : eliminations) {
      Arrays.fill(alive, from, elimination.timeS(), elimination.alive() + 1);
      from = elimination.timeS();
    }
    alive[from] = eliminations.get(eliminations.size() - 1).alive();
    return alive;
  }

  /** For each second from 0 to the end, the eliminated players who are still watching. */
  public int[] spectatorsBySecond() {
    int[] watching = new int[durationS() + 1];
    for (Spectating interval : spectating) {
      watching[interval.fromS()]++;
      watching[interval.toS()]--;
    }
    for (int second = 1; second < watching.length; second++) {
      watching[second] += watching[second - 1];
    }
    return watching;
  }
}
