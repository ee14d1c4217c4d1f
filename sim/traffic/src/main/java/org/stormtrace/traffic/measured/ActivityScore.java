package org.stormtrace.traffic.measured;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.traffic.engine.Encounters;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.model.Rules;

/**
 * A view's activity score: what the match gives it, and the stream's own drift for the rest.
 *
 * <p>The match's part is standardised over all that clients see after the opening, and within each
 * second of the opening. So the match decides who is busy when, and the capture how busy clients
 * are on the whole, whatever the movement model.
 */
final class ActivityScore {
  /** Where nearly all crowds are alike, the odd one out must not be blown up. */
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

  // By view and second: the share of its receivers who have just come.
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
    Receivers receivers = new Receivers(match);
    Moments moments = new Moments();
    for (int second = 0; second < mixes.length; second++) {
      encounters.advanceTo(second);
      receivers.advanceTo(second);
      addSecond(second, encounters, receivers.counts, moments);
      if (second < openingS) {
        mixes[second] = moments.mix();
        moments = new Moments();
      }
    }
    if (openingS < mixes.length) {
      Arrays.fill(mixes, openingS, mixes.length, moments.mix());
    }
  }

  private void addSecond(int second, Encounters encounters, int[] receivers, Moments moments) {
    for (int view = 0; view < nearby.length; view++) {
      if (second < nearby[view].length) {
        moments.add(
            crowdOf[nearby[view][second]],
            event(view, second, encounters.involve(view)),
            receivers[view]);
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

  /** How many clients see each view, the player included. */
  private final class Receivers {
    final int[] counts;
    private final List<Spectating> starts;
    private final List<Spectating> ends;
    private int started;
    private int ended;

    Receivers(MatchRecord match) {
      counts = new int[match.players()];
      Arrays.fill(counts, 1);
      starts =
          match.spectating().stream().sorted(Comparator.comparingInt(Spectating::fromS)).toList();
      ends = match.spectating().stream().sorted(Comparator.comparingInt(Spectating::toS)).toList();
    }

    void advanceTo(int second) {
      for (; ended < ends.size() && ends.get(ended).toS() <= second; ended++) {
        counts[ends.get(ended).watched()]--;
      }
      int first = started;
      for (; started < starts.size() && starts.get(started).fromS() <= second; started++) {
        counts[starts.get(started).watched()]++;
      }
      for (Spectating start : starts.subList(first, started)) {
        newcomers.merge(key(start.watched(), second), 1.0 / counts[start.watched()], Double::sum);
        secondsWithNewcomers.set(second);
      }
    }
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

    /**
     * Crowds take the place of slow drift, and events that of fast drift or, if they last, of both.
     */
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
