package org.stormtrace.study.experience;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.network.histogram.DelaySummary;
import org.stormtrace.network.histogram.Delays;

/** Pools the players of one access class, under one scheme, over any number of matches. */
public final class ClassTally {
  private final Delays down = new Delays();
  private final Delays up = new Delays();
  private final Delays inFights = new Delays();
  private int players;
  private double delayChangesMs;
  private long delayChanges;
  private long stalls;
  private double stalledS;
  private double connectedS;
  private long duels;
  private double roundTripsMs;
  private double roundTripGapsMs;

  /** Adds the players of a match who are of this class. */
  public ClassTally add(MatchExperience match, IntPredicate isOfClass) {
    List<PlayerExperience> all = match.players();
    IntStream.range(0, all.size()).filter(isOfClass).mapToObj(all::get).forEach(this::add);
    for (Duel duel : match.duels()) {
      if (isOfClass.test(duel.fight().player())) {
        addSide(duel.playerRttMs(), duel.opponentRttMs());
      }
      if (isOfClass.test(duel.fight().opponent())) {
        addSide(duel.opponentRttMs(), duel.playerRttMs());
      }
    }
    return this;
  }

  private void add(PlayerExperience player) {
    players++;
    player.down().addTo(down);
    player.up().addTo(up);
    player.inFights().addTo(inFights);
    delayChangesMs += player.delayChangesMs();
    delayChanges += player.delayChanges();
    stalls += player.stalls();
    stalledS += player.stalledS();
    connectedS += player.connectedS();
  }

  private void addSide(double ownMs, double otherMs) {
    if (!Double.isNaN(ownMs + otherMs)) {
      duels++;
      roundTripsMs += ownMs;
      roundTripGapsMs += ownMs - otherMs;
    }
  }

  public ClassSummary summary() {
    return new ClassSummary(
        players,
        ratio(delayChangesMs, (double) delayChanges),
        stalls,
        ratio((double) stalls, connectedS / 60),
        ratio(stalledS, connectedS),
        duels,
        ratio(roundTripsMs, (double) duels),
        ratio(roundTripGapsMs, (double) duels),
        DelaySummary.of(down),
        DelaySummary.of(up),
        DelaySummary.of(inFights));
  }

  private static double ratio(double sum, double count) {
    return count == 0 ? Double.NaN : Numbers.round(sum / count, 6);
  }
}
