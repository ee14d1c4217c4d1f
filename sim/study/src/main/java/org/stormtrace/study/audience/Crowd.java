package org.stormtrace.study.audience;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.study.Routes;
import org.stormtrace.study.Viewers;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * Follows a match's viewers second by second, and counts them by view and router. Schemes charge
 * packets by those counts, so no cost grows with viewers times packets.
 */
public final class Crowd implements Viewers {
  /** Of players times routers with viewers. Schemes keep some state for each such pair. */
  private static final int MAX_COUNTS = 1_000_000;

  private final int firstLink;
  private final int links;
  private final int[] lastS;
  private final KillRanking ranking;
  private final DiscreteSampler stayS;

  // By viewer.
  private final int[] link;
  private final int[] view;
  private final int[] formerView;
  private final int[] joinedS;
  private final int[] nextPickS;

  // By view, then by link.
  private final int[] watching;
  private final int[] arrived;
  private final Map<Integer, int[]> arrivedSinceS = new HashMap<>();

  // The viewers who came to their views in this second.
  private final int[] newcomers;
  private int newcomerCount;

  private int second = -1;

  /** As many viewers as the routes have placed. The same seeds give the same picks. */
  public static Crowd of(MatchRecord match, Routes routes, AudienceSettings settings, Seeds seeds) {
    int firstLink = routes.client(match.players() - 1) + 1;
    int[] counts = IntStream.range(firstLink, routes.nodes()).map(routes::viewers).toArray();
    return new Crowd(match, firstLink, counts, settings, seeds);
  }

  public static Crowd none(MatchRecord match) {
    return new Crowd(match, 0, new int[0], AudienceSettings.DEFAULTS, new Seeds(0));
  }

  private Crowd(
      MatchRecord match, int firstLink, int[] counts, AudienceSettings settings, Seeds seeds) {
    this.firstLink = firstLink;
    links = counts.length;
    if ((long) links * match.players() > MAX_COUNTS) {
      throw new BadInputException(
          ("audience.viewers: %s routers with viewers, times %s players, is beyond the limit of %s;"
                  + " name fewer routers in network.edge")
              .formatted(links, match.players(), MAX_COUNTS));
    }
    lastS = match.tracks().stream().mapToInt(Track::lastSecond).toArray();
    ranking = new KillRanking(match, settings.zipf(), seeds.child("picks").random());
    stayS = wholeSeconds(settings.switchMeanS(), match.durationS(), seeds.child("stays").random());
    link =
        IntStream.range(0, links)
            .flatMap(at -> IntStream.range(0, counts[at]).map(unused -> firstLink + at))
            .toArray();
    view = new int[link.length];
    formerView = new int[link.length];
    joinedS = new int[link.length];
    nextPickS = new int[link.length];
    newcomers = new int[link.length];
    watching = new int[links * match.players()];
    arrived = new int[watching.length];
    Arrays.fill(view, NO_VIEW);
  }

  /** An exponential time, rounded up. All beyond the match's length count as one second more. */
  private static DiscreteSampler wholeSeconds(
      double meanS, int durationS, UniformRandomProvider random) {
    double[] chances = new double[durationS + 2];
    double stillThere = 1;
    for (int seconds = 1; seconds <= durationS; seconds++) {
      double later = StrictMath.exp(-seconds / meanS);
      chances[seconds] = stillThere - later;
      stillThere = later;
    }
    chances[durationS + 1] = stillThere;
    return GuideTableDiscreteSampler.of(random, chances);
  }

  /** Moves on to the next second, which must be before the match's end. */
  public void advance() {
    second++;
    if (link.length == 0) {
      return;
    }
    ranking.advanceTo(second);
    Arrays.fill(arrived, 0);
    arrivedSinceS.clear();
    newcomerCount = 0;
    for (int viewer = 0; viewer < nextPickS.length; viewer++) {
      if (nextPickS[viewer] <= second) {
        pick(viewer);
      }
    }
  }

  private void pick(int viewer) {
    int before = view[viewer];
    int now = ranking.pick();
    nextPickS[viewer] = Math.min(second + stayS.sample(), lastS[now]);
    if (now != before) {
      if (before != NO_VIEW) {
        watching[at(before, link[viewer])]--;
      }
      watching[at(now, link[viewer])]++;
      arrived[at(now, link[viewer])]++;
      formerView[viewer] = before;
      view[viewer] = now;
      joinedS[viewer] = second;
      newcomers[newcomerCount++] = viewer;
    }
  }

  /** The links that have a viewer of a view, in ascending order. */
  public int[] linksOf(int view) {
    int[] found = new int[links];
    int count = 0;
    for (int link = firstLink; link < firstLink + links; link++) {
      if (watching[at(view, link)] > 0) {
        found[count++] = link;
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** A view's viewers at all routers. */
  public int watching(int view) {
    int count = 0;
    for (int at = view * links; at < (view + 1) * links; at++) {
      count += watching[at];
    }
    return count;
  }

  public int watching(int view, int link) {
    return standsForViewers(link) ? watching[at(view, link)] : 0;
  }

  /** Of those who watch a view at a link, how many came in the given second or later. */
  public int arrivedSince(int view, int link, int sinceS) {
    if (!standsForViewers(link) || sinceS > second) {
      return 0;
    }
    int[] counts =
        sinceS == second ? arrived : arrivedSinceS.computeIfAbsent(sinceS, this::countSince);
    return counts[at(view, link)];
  }

  private int[] countSince(int sinceS) {
    int[] counts = new int[watching.length];
    for (int viewer = 0; viewer < joinedS.length; viewer++) {
      if (joinedS[viewer] >= sinceS) {
        counts[at(view[viewer], link[viewer])]++;
      }
    }
    return counts;
  }

  private boolean standsForViewers(int link) {
    return link >= firstLink && link < firstLink + links;
  }

  private int at(int view, int link) {
    return view * links + link - firstLink;
  }

  @Override
  public int count() {
    return link.length;
  }

  @Override
  public int link(int viewer) {
    return link[viewer];
  }

  @Override
  public int view(int viewer) {
    return view[viewer];
  }

  @Override
  public int joinedS(int viewer) {
    return joinedS[viewer];
  }

  @Override
  public int formerView(int viewer) {
    return formerView[viewer];
  }

  @Override
  public int[] joinedIn(int timeS) {
    return timeS == second
        ? Arrays.copyOf(newcomers, newcomerCount)
        : Viewers.super.joinedIn(timeS);
  }
}
