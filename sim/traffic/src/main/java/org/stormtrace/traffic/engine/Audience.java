package org.stormtrace.traffic.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;

/** Who sees which view, second by second. A living player sees its own. */
public final class Audience {
  public static final int NOBODY = -1;

  private record Change(int second, int player, int view) {}

  private final List<Change> changes = new ArrayList<>();
  private final int[] viewOf;
  private final int[] firstWatcher;
  private final int[] nextWatcher;
  private final int[] watchers;
  // By view: the seconds at which a spectator comes or goes, and the end of the match.
  private final List<TreeSet<Integer>> changesS;
  private final int[] nextChangeS;
  private int applied;
  private int second;

  public Audience(MatchRecord match) {
    viewOf = new int[match.players()];
    firstWatcher = new int[match.players()];
    nextWatcher = new int[match.players()];
    watchers = new int[match.players()];
    nextChangeS = new int[match.players()];
    changesS =
        Stream.generate(() -> new TreeSet<>(Set.of(match.durationS())))
            .limit(match.players())
            .toList();
    Arrays.setAll(viewOf, player -> player);
    Arrays.fill(firstWatcher, NOBODY);
    match
        .eliminations()
        .forEach(death -> changes.add(new Change(death.timeS(), death.victim(), NOBODY)));
    for (Spectating interval : match.spectating()) {
      changes.add(new Change(interval.fromS(), interval.player(), interval.watched()));
      changes.add(new Change(interval.toS(), interval.player(), NOBODY));
      changesS.get(interval.watched()).addAll(List.of(interval.fromS(), interval.toS()));
    }
    // The sort is stable, so a view that ends gives way to the one that starts in the same second.
    changes.sort(Comparator.comparingInt(Change::second));
  }

  /** Moves on to a later second, and says whether anything changed. */
  public boolean advanceTo(int laterSecond) {
    second = laterSecond;
    int before = applied;
    for (; applied < changes.size() && changes.get(applied).second() <= second; applied++) {
      viewOf[changes.get(applied).player()] = changes.get(applied).view();
    }
    if (applied > before) {
      Arrays.fill(watchers, 0);
      Arrays.fill(firstWatcher, NOBODY);
      for (int player = viewOf.length - 1; player >= 0; player--) {
        int view = viewOf[player];
        if (view != NOBODY && view != player) {
          nextWatcher[player] = firstWatcher[view];
          firstWatcher[view] = player;
          watchers[view]++;
        }
      }
    }
    return applied > before;
  }

  /** The view that a player sees, or {@link #NOBODY} once it has left. */
  public int viewOf(int player) {
    return viewOf[player];
  }

  /** How many spectators a view has. */
  public int watchers(int view) {
    return watchers[view];
  }

  /** The next second at which a view's spectators change, or else the end of the match. */
  int nextChangeS(int view) {
    if (nextChangeS[view] <= second) {
      nextChangeS[view] = changesS.get(view).tailSet(second, false).first();
    }
    return nextChangeS[view];
  }

  /** A view's player, and then its spectators in ascending order. */
  public IntStream receivers(int view) {
    return IntStream.concat(
        IntStream.of(view),
        IntStream.iterate(firstWatcher[view], at -> at != NOBODY, this::nextWatcher));
  }

  /** The lowest-numbered spectator of a view, or {@link #NOBODY}. */
  public int firstWatcher(int view) {
    return firstWatcher[view];
  }

  /** The next spectator of the same view, or {@link #NOBODY}. */
  public int nextWatcher(int spectator) {
    return nextWatcher[spectator];
  }
}
