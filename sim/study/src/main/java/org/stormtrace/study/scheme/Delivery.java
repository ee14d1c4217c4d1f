package org.stormtrace.study.scheme;

import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.TrafficSecond;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.engine.View;

/** One scheme at work on one match. */
public abstract class Delivery {
  final Tree tree;

  Delivery(Tree tree) {
    this.tree = tree;
  }

  /** Charges a view's packets of one second, and what it takes to deliver them. */
  abstract void deliver(View view, TrafficSecond second, Load load);

  /** Whether a client has not yet left. */
  boolean isPresent(int player, int second) {
    return true;
  }

  public final void carry(TrafficSecond second, Load load) {
    for (int player = 0; player < tree.players(); player++) {
      if (isPresent(player, second.index())) {
        load.up().path(tree.client(player), second.upBytes(player));
      }
    }
    for (View view : second.views()) {
      deliver(view, second, load);
    }
  }

  /** Charges a copy of some bytes from the server to each receiver. */
  final void unicast(View view, long bytes, Load load) {
    for (int player : view.receivers()) {
      load.down().path(tree.client(player), bytes);
    }
  }

  static long micros(double seconds) {
    return Math.round(seconds * 1e6);
  }
}
