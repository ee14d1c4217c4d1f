package org.stormtrace.analysis.study;

import java.util.BitSet;

/** One copy to each edge router, and unicast from there. */
final class Relay extends Delivery {
  private final StudySettings.RelaySettings settings;
  private final BitSet served = new BitSet();

  Relay(Tree tree, StudySettings.RelaySettings settings) {
    super(tree);
    this.settings = settings;
  }

  @Override
  void deliver(View view, Second second, Load load) {
    served.clear();
    for (int player : view.receivers()) {
      int client = tree.client(player);
      int relay = tree.parent(client);
      if (!served.get(relay)) {
        served.set(relay);
        load.down().path(relay, view.sharedBytes(0));
      }
      load.down().link(client, view.sharedBytes(0));
      if (view.isWatched() && second.joinedS(player) == second.index()) {
        load.up().link(client, settings.subscribeBytes());
      }
    }
    unicast(view, view.ownBytes(0), load);
  }
}
