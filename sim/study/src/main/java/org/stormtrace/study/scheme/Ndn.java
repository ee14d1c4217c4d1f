package org.stormtrace.study.scheme;

import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.TrafficSecond;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.engine.View;

/** An Interest from each receiver for each Data packet. */
final class Ndn extends Delivery {
  private final NdnSettings settings;
  private final int[][] exchanges;

  Ndn(Tree tree, NdnSettings settings) {
    super(tree);
    this.settings = settings;
    this.exchanges = new int[tree.players()][];
  }

  @Override
  void deliver(View view, TrafficSecond second, Load load) {
    // Interests keep a fixed lead, so every packet fares alike until the receivers change.
    if (view.hasChanged()) {
      exchanges[view.player()] =
          new InterestForwarding(tree, view.links(), micros(settings.cacheS()))
              .exchanges(micros(settings.leadS()));
    }
    long interestBytes = 0;
    long dataBytes = 0;
    for (int packet = 0; packet < view.packets(); packet++) {
      int payload = view.sharedPayloadBytes(packet);
      if (payload > 0) {
        interestBytes +=
            settings.face().wireBytes(NdnSizes.interestBytes(view.player(), view.seq(packet)));
        dataBytes +=
            settings
                .face()
                .wireBytes(
                    NdnSizes.dataBytes(
                        view.player(), view.seq(packet), payload, settings.signature()));
      }
    }
    int[] links = view.links();
    for (int i = 0; i < links.length; i++) {
      load.up().link(links[i], exchanges[view.player()][i] * interestBytes);
      load.down().link(links[i], exchanges[view.player()][i] * dataBytes);
    }
    unicast(view, view.ownBytes(0), load);
  }
}
