package org.stormtrace.mapdata.positions;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All players of one match, on a clock that starts when the doors open.
 *
 * @param name the file, and the match within it
 * @param spacingS the usual time from one of a player's positions to the next; at least 1
 * @param teamSize that of the largest team; 0 if the file names no teams
 * @param playersLeft by second, for as long as the file tells it; empty with too few players
 * @param positions how many there are of each kind, after thinning to one a second
 * @param warnings whole sentences on what had to be guessed or left out
 */
public record WholeMatch(
    String name,
    Optional<PubgMap> map,
    double spacingS,
    int teamSize,
    Optional<BusLine> bus,
    List<Life> lives,
    List<Integer> playersLeft,
    MatchEvents events,
    Map<PlayerMode, Long> positions,
    List<String> warnings) {

  /**
   * One player, from the doors to its elimination.
   *
   * @param team empty if the file names none
   * @param deathS NaN for a player who outlives the file
   * @param won empty unless the file shows who won
   * @param kills empty unless the file lists them
   */
  public record Life(
      String player,
      String team,
      double deathS,
      List<Fix> fixes,
      Optional<ObservedDescent> descent,
      Optional<Boolean> won,
      Optional<Integer> kills) {}
}
