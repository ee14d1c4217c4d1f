package org.stormtrace.study.scheme;

import static org.stormtrace.study.Viewers.NO_VIEW;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;

/** Follows the players and viewers who have changed or lost their view within the leave delay. */
final class Trails {
  /** One host's recent views. A viewer's link is the one that stands for it in the routes. */
  static final class Trail {
    final int host;
    final int link;
    private final int[] newestFirst;

    private Trail(int host, int link, int pastS, int view) {
      this.host = host;
      this.link = link;
      newestFirst = new int[pastS + 1];
      Arrays.fill(newestFirst, view);
    }

    /** {@link Viewers#NO_VIEW} for a player who had disconnected. */
    int viewAgo(int seconds) {
      return newestFirst[seconds];
    }

    /** Whether the host had a view in that second, and has not had the same view since. */
    boolean lastHadViewAgo(int seconds) {
      for (int later = 0; later < seconds; later++) {
        if (newestFirst[later] == newestFirst[seconds]) {
          return false;
        }
      }
      return newestFirst[seconds] != NO_VIEW;
    }

    /** Moves on a second with the same view, and says whether the trail still has a change. */
    private boolean advance() {
      System.arraycopy(newestFirst, 0, newestFirst, 1, newestFirst.length - 1);
      for (int view : newestFirst) {
        if (view != newestFirst[0]) {
          return true;
        }
      }
      return false;
    }
  }

  private final Routes routes;
  private final int pastS;
  private final List<Trail> changed = new ArrayList<>();
  private final @Nullable Trail[] byHost;
  private final int[] viewOfPlayer;

  Trails(DeliveryScheme.Context match) {
    routes = match.routes();
    pastS = LeaveDelay.of(match).longestPastS();
    viewOfPlayer = new int[match.record().players()];
    byHost =
        new Trail
            [viewOfPlayer.length + IntStream.range(0, routes.nodes()).map(routes::viewers).sum()];
  }

  /** Moves on to a second, and gives the hosts whose view has not been the same throughout. */
  Collection<Trail> advance(TrafficSecond second) {
    if (pastS > 0) {
      changed.removeIf(this::ends);
      followPlayers(second);
      followViewers(second.viewers(), second.index());
    }
    return changed;
  }

  /** Moves a trail on, and forgets it if it no longer has a change. */
  private boolean ends(Trail trail) {
    boolean hasChange = trail.advance();
    if (!hasChange) {
      byHost[trail.host] = null;
    }
    return !hasChange;
  }

  private void followPlayers(TrafficSecond second) {
    int[] before = viewOfPlayer.clone();
    Arrays.fill(viewOfPlayer, NO_VIEW);
    for (View view : second.views()) {
      for (int player : view.receivers()) {
        viewOfPlayer[player] = view.player();
      }
    }
    for (int player = 0; second.index() > 0 && player < before.length; player++) {
      if (viewOfPlayer[player] != before[player]) {
        change(player, routes.client(player), before[player], viewOfPlayer[player]);
      }
    }
  }

  private void followViewers(Viewers viewers, int second) {
    if (second > 0) {
      for (int viewer : viewers.joinedIn(second)) {
        int host = viewOfPlayer.length + viewer;
        change(host, viewers.link(viewer), viewers.formerView(viewer), viewers.view(viewer));
      }
    }
  }

  private void change(int host, int link, int before, int now) {
    Trail trail = byHost[host];
    if (trail == null) {
      trail = new Trail(host, link, pastS, before);
      byHost[host] = trail;
      changed.add(trail);
    }
    trail.newestFirst[0] = now;
  }
}
