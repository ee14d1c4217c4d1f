package org.stormtrace.study.scheme;

import java.util.BitSet;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.StudySettings;
import org.stormtrace.study.engine.TrafficSecond;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.engine.View;

/** One copy to each edge router, and unicast from there. */
final class Relay extends Delivery {
  private final StudySettings.RelaySettings settings;
  private final BitSet served = new BitSet();

  Relay(Tree tree, StudySettings.RelaySettings settings) {
    super(tree);
    this.settings = settings;
  }

  @Override
  void deliver(View view, TrafficSecond second, Load load) {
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
