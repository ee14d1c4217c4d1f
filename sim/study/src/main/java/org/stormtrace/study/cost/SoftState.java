package org.stormtrace.study.cost;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** The links of one tree, each of which sends its {@link Refreshes} for as long as it stays. */
public final class SoftState {
  /** Sends one link's messages of a second. */
  public interface Sender {
    /** If the link {@code isNew} in the tree, the count includes its first message. */
    void send(int link, long count, boolean isNew);
  }

  private final Refreshes refreshes;
  private int[] links = {};
  private int[] sinceS = {};

  public SoftState(Refreshes refreshes) {
    this.refreshes = refreshes;
  }

  /** An empty tree for each player's view. */
  public static SoftState[] forEachView(int players, Refreshes refreshes) {
    SoftState[] trees = new SoftState[players];
    Arrays.setAll(trees, view -> new SoftState(refreshes));
    return trees;
  }

  /** Takes a new set of links, in ascending order. {@code pruned} hears of those that have left. */
  public void change(int[] now, int second, IntConsumer pruned) {
    int[] nowSinceS = new int[now.length];
    Arrays.fill(nowSinceS, second);
    int at = 0;
    for (int before = 0; before < links.length; before++) {
      while (at < now.length && now[at] < links[before]) {
        at++;
      }
      if (at < now.length && now[at] == links[before]) {
        nowSinceS[at] = sinceS[before];
      } else {
        pruned.accept(links[before]);
      }
    }
    links = now;
    sinceS = nowSinceS;
  }

  /** Sends the first messages and the refreshes that fall in a second. */
  public void refresh(int second, Sender sender) {
    for (int i = 0; i < links.length; i++) {
      long count = refreshes.due(second - sinceS[i]);
      if (count > 0) {
        sender.send(links[i], count, sinceS[i] == second);
      }
    }
  }
}
