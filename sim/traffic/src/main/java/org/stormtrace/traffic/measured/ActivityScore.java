package org.stormtrace.traffic.measured;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.stormtrace.traffic.engine.Audience;
import org.stormtrace.traffic.engine.Encounters;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.model.Rules;

/**
 * A view's activity score: a part that follows from crowds and events in the match, plus random
 * drift.
 *
 * <p>The match's part is standardised over all clients and seconds after the opening, and
 * separately for each second of the opening. So the match decides which views are busy and when,
 * while the overall load stays that of the capture under any movement model.
 */
final class ActivityScore {
  /** Keeps standardising from inflating an outlier when nearly all crowds have the same size. */
  private static final double MIN_CROWD_SD = 0.25;

  /** The weights that make a score of mean 0 and variance 1. */
  private record Mix(double crowd, double event, double offset, double fastSd, double slowSd) {}

  private final MeasuredTraffic.Link link;
  private final Autocorrelation memory;
  private final List<Track> tracks;
  private final short[][] nearby;
  private final double[] crowdOf;
  private final Mix[] mixes;
  private final double slowEventShare;

  // By view and second: the share of its receivers who switch to the view in that second.
  private final Map<Long, Double> newcomers = new HashMap<>();
  private final BitSet secondsWithNewcomers = new BitSet();

  ActivityScore(MeasuredTraffic model, MatchRecord match, int encounterS) {
    link = model.match();
    memory = model.down().memory();
    tracks = match.tracks();
    nearby = Crowds.count(match, link.nearbyM());
    crowdOf = new double[match.players()];
    Arrays.setAll(crowdOf, others -> StrictMath.log1p(others));
    mixes = new Mix[match.durationS()];
    slowEventShare = FightMemory.slowShare(match, memory);

    int openingS = Math.min(mixes.length, model.openingEndS());
    Encounters encounters = new Encounters(match, encounterS);
    Audience audience = new Audience(match);
    Map<Integer, List<Spectating>> startsBySecond =
        match.spectating().stream().collect(Collectors.groupingBy(Spectating::fromS));
    Moments moments = new Moments();
    for (int second = 0; second < mixes.length; second++) {
      encounters.advanceTo(second);
      audience.advanceTo(second);
      for (Spectating start : startsBySecond.getOrDefault(second, List.of())) {
        int view = start.watched();
        newcomers.merge(key(view, second), 1.0 / (1 + audience.watchers(view)), Double::sum);
        secondsWithNewcomers.set(second);
      }
      addSecond(second, encounters, audience, moments);
      if (second < openingS) {
        mixes[second] = moments.mix();
        moments = new Moments();
      }
    }
    if (openingS < mixes.length) {
      Arrays.fill(mixes, openingS, mixes.length, moments.mix());
    }
  }

  private void addSecond(int second, Encounters encounters, Audience audience, Moments moments) {
    for (int view = 0; view < nearby.length; view++) {
      if (second < nearby[view].length) {
        moments.add(
            crowdOf[nearby[view][second]],
            event(view, second, encounters.involve(view)),
            1 + audience.watchers(view));
      }
    }
  }

  double score(int view, int second, boolean encounter, Levels.Drift drift) {
    Mix mix = mixes[second];
    return mix.crowd() * crowdOf[nearby[view][second]]
        + mix.event() * event(view, second, encounter)
        + mix.offset()
        + drift.next(mix.fastSd(), mix.slowSd());
  }

  /** The share of a view's receivers who switch to it in this second. */
  double newcomerShare(int view, int second) {
    return secondsWithNewcomers.get(second) ? newcomers.getOrDefault(key(view, second), 0.0) : 0;
  }

  private static long key(int view, int second) {
    return (long) second * Rules.MAX_PLAYERS + view;
  }

  private double event(int view, int second, boolean encounter) {
    return (encounter ? link.encounterSd() : 0)
        + (tracks.get(view).mode(second) == Mode.GROUND ? 0 : link.flightSd());
  }

  private final class Moments {
    private double weights;
    private double crowds;
    private double events;
    private double crowdSquares;
    private double eventSquares;
    private double products;

    void add(double crowd, double event, int weight) {
      weights += weight;
      crowds += weight * crowd;
      events += weight * event;
      crowdSquares += weight * crowd * crowd;
      eventSquares += weight * event * event;
      products += weight * crowd * event;
    }

    /** Crowds replace slow drift. Short events replace fast drift, and long events replace both. */
    Mix mix() {
      double crowdMean = crowds / weights;
      double eventMean = events / weights;
      double crowdVariance = Math.max(0, crowdSquares / weights - crowdMean * crowdMean);
      double slowShare = 1 - memory.fastShare();
      double crowd =
          Math.sqrt(
              link.nearbyShare()
                  * slowShare
                  / Math.max(crowdVariance, MIN_CROWD_SD * MIN_CROWD_SD));
      double byCrowds = crowd * crowd * crowdVariance;
      double byEvents =
          eventSquares / weights
              - eventMean * eventMean
              + 2 * crowd * (products / weights - crowdMean * eventMean);
      // Long fights must not give the load a longer memory than the capture has.
      double lasting = byCrowds + slowEventShare * byEvents;
      double kept = slowEventShare > 0 && lasting > slowShare ? slowShare / lasting : 1;
      byCrowds *= kept;
      byEvents *= kept;
      double fast = Math.max(0, memory.fastShare() - (1 - slowEventShare) * byEvents);
      double slow = Math.max(0, slowShare - byCrowds - slowEventShare * byEvents);
      double scale = 1 / Math.sqrt(byCrowds + byEvents + fast + slow);
      double matchScale = scale * Math.sqrt(kept);
      return new Mix(
          matchScale * crowd,
          matchScale,
          -matchScale * (crowd * crowdMean + eventMean),
          scale * Math.sqrt(fast),
          scale * Math.sqrt(slow));
    }
  }
}
