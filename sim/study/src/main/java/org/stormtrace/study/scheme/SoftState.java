package org.stormtrace.study.scheme;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The links of one view's tree. Each sends a message in the second in which it enters the tree, and
 * repeats it at a fixed interval for as long as it stays.
 */
final class SoftState {
  private final long refreshUs;
  private int[] links = {};
  private int[] sinceS = {};

  /** Hears of messages on a link. */
  interface Messages {
    void on(int link, long count);
  }

  private SoftState(long refreshUs) {
    this.refreshUs = refreshUs;
  }

  /** An empty tree for each player's view. */
  static SoftState[] forEachView(int players, double refreshS) {
    SoftState[] trees = new SoftState[players];
    Arrays.setAll(trees, view -> new SoftState(Math.round(refreshS * 1e6)));
    return trees;
  }

  /** Takes a new set of links, in ascending order, and gives those that have left. */
  int[] change(int[] now, int second) {
    int[] before = links;
    int[] beforeS = sinceS;
    links = now;
    sinceS =
        IntStream.of(now)
            .map(link -> Arrays.binarySearch(before, link))
            .map(at -> at < 0 ? second : beforeS[at])
            .toArray();
    return IntStream.of(before).filter(link -> Arrays.binarySearch(now, link) < 0).toArray();
  }

  /** Reports the first messages and the refreshes that fall in a second. */
  void refresh(int second, Messages messages) {
    for (int i = 0; i < links.length; i++) {
      messages.on(links[i], dueWithin(second + 1 - sinceS[i]) - dueWithin(second - sinceS[i]));
    }
  }

  private long dueWithin(int seconds) {
    return (seconds * 1_000_000L + refreshUs - 1) / refreshUs;
  }
}
