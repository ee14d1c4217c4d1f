package org.stormtrace.world;

import java.util.Arrays;
import java.util.List;

/**
 * All that happened in a battle. Immutable.
 *
 * @param eyes every eye of the schedule, also those that the match ended before
 * @param tracks one for each player, by number
 * @param eliminations in order; there is at least one
 * @param spectating by player, then by time; no interval is empty
 */
public record MatchRecord(
    double mapWidthM,
    List<Eye> eyes,
    List<Track> tracks,
    List<Elimination> eliminations,
    List<Spectating> spectating) {
  public MatchRecord {
    eyes = List.copyOf(eyes);
    tracks = List.copyOf(tracks);
    eliminations = List.copyOf(eliminations);
    spectating = List.copyOf(spectating);
  }

  public int players() {
    return tracks.size();
  }

  /** The second of the last elimination, at which the match and its traffic end. */
  public int durationS() {
    return eliminations.get(eliminations.size() - 1).timeS();
  }

  public int winner() {
    return eliminations.get(eliminations.size() - 1).killer();
  }

  /** For each second from 0 to the end, the players left once its eliminations have happened. */
  public int[] aliveBySecond() {
    int[] alive = new int[durationS() + 1];
    int from = 0;
    for (Elimination elimination : eliminations) {
      Arrays.fill(alive, from, elimination.timeS(), elimination.alive() + 1);
      from = elimination.timeS();
    }
    alive[from] = 1;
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
