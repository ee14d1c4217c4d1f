package org.stormtrace.fit.validate;

import java.util.List;

/**
 * How the matches of one team size compare with real rounds of that size. A figure for which there
 * is too little data is NaN.
 *
 * @param scores of the players left, and of a killer's pace
 * @param stormShare of the generated eliminations; rounds do not show their cause
 * @param nearestMateM the median distance from a generated player to its nearest mate
 * @param notes whole sentences on what the data lacks
 */
public record PlayScores(
    int teamSize,
    List<RealAndSimulated.Score> scores,
    Side generated,
    Side real,
    double stormShare,
    double nearestMateM,
    List<String> notes) {
  /**
   * What the generated or the real data holds.
   *
   * @param matches a real round counts as one
   * @param kills those that the killers' pace rests on
   * @param winners the players of winning teams, of whom {@code winnersKills} is the mean
   */
  public record Side(int matches, int kills, long winners, double winnersKills) {}
}
