package org.stormtrace.world.combat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * Gives the closest pair of points of different teams again and again while points are removed, in
 * O(n log n) in all.
 *
 * <p>A k-d tree finds each point's nearest neighbour, and a heap orders them. The field's own
 * bucket search would be quadratic here, since the last eyes squeeze everyone into one bucket.
 */
public final class ClosestPairs {
  /** Two points, by their index in the arrays given. */
  public record Pair(int first, int second, double squaredDistance) {}

  private final double[] xs;
  private final double[] ys;
  private final int[] teams;
  private final boolean[] removed;
  // Each range of this array is a subtree with its root in the middle; axes alternate.
  private final int[] tree;
  private final PriorityQueue<Pair> heap =
      new PriorityQueue<>(
          Comparator.comparingDouble(Pair::squaredDistance).thenComparingInt(Pair::first));
  private int nearest;
  private double nearestSquared;

  public ClosestPairs(double[] xs, double[] ys, int[] teams) {
    this.teams = teams;
    this.xs = xs;
    this.ys = ys;
    this.removed = new boolean[xs.length];
    this.tree = new int[xs.length];
    Arrays.setAll(tree, i -> i);
    build(0, tree.length, true);
    for (int point = 0; point < xs.length; point++) {
      queueNearestTo(point);
    }
  }

  /** The closest pair among the points not removed; empty if those are all of one team. */
  public Optional<Pair> closest() {
    while (!heap.isEmpty()) {
      Pair pair = heap.element();
      if (!removed[pair.first()] && !removed[pair.second()]) {
        return Optional.of(pair);
      }
      heap.remove();
      if (!removed[pair.first()]) {
        queueNearestTo(pair.first());
      }
    }
    return Optional.empty();
  }

  public void remove(int point) {
    removed[point] = true;
  }

  private void queueNearestTo(int point) {
    nearest = -1;
    nearestSquared = Double.POSITIVE_INFINITY;
    search(point, 0, tree.length, true);
    if (nearest >= 0) {
      heap.add(new Pair(point, nearest, nearestSquared));
    }
  }

  private void search(int point, int from, int to, boolean byX) {
    if (from >= to) {
      return;
    }
    int middle = (from + to) >>> 1;
    int root = tree[middle];
    double dx = xs[point] - xs[root];
    double dy = ys[point] - ys[root];
    if (teams[root] != teams[point] && !removed[root] && dx * dx + dy * dy < nearestSquared) {
      nearest = root;
      nearestSquared = dx * dx + dy * dy;
    }
    double offset = byX ? dx : dy;
    search(point, offset < 0 ? from : middle + 1, offset < 0 ? middle : to, !byX);
    if (offset * offset < nearestSquared) {
      search(point, offset < 0 ? middle + 1 : from, offset < 0 ? to : middle, !byX);
    }
  }

  private void build(int from, int to, boolean byX) {
    if (to - from > 1) {
      int middle = (from + to) >>> 1;
      select(byX ? xs : ys, from, to - 1, middle);
      build(from, middle, !byX);
      build(middle + 1, to, !byX);
    }
  }

  // Hoare's selection: puts the point of the given rank in its place, with no larger key before it.
  private void select(double[] keys, int low, int high, int rank) {
    while (low < high) {
      double pivot = keys[tree[rank]];
      int i = low;
      int j = high;
      while (i <= j) {
        while (keys[tree[i]] < pivot) {
          i++;
        }
        while (keys[tree[j]] > pivot) {
          j--;
        }
        if (i <= j) {
          int swapped = tree[i];
          tree[i++] = tree[j];
          tree[j--] = swapped;
        }
      }
      low = j < rank ? i : low;
      high = rank < i ? j : high;
    }
  }
}
