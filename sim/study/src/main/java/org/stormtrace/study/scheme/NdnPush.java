package org.stormtrace.study.scheme;

import java.util.Arrays;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.TrafficSecond;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.engine.View;

/** Data flows down the trees that persistent Interests keep up. */
final class NdnPush extends Delivery {
  /** The field that marks an Interest as persistent, and Data as pushed. */
  private static final int TYPE_BYTES = 6;

  private final NdnSettings settings;
  private final SoftState[] trees;

  NdnPush(Tree tree, NdnSettings settings) {
    super(tree);
    this.settings = settings;
    this.trees = new SoftState[tree.players()];
    Arrays.setAll(trees, view -> new SoftState(micros(settings.refreshS())));
  }

  @Override
  void deliver(View view, TrafficSecond second, Load load) {
    SoftState state = trees[view.player()];
    if (view.hasChanged()) {
      // Links that leave send nothing: their Interests run out.
      int[] unused = state.change(view.links(), second.index());
    }
    int interestBytes =
        settings.face().wireBytes(NdnSizes.interestBytes(view.player(), 0) + TYPE_BYTES);
    state.refresh(second.index(), (link, count) -> load.up().link(link, count * interestBytes));
    long dataBytes = 0;
    for (int packet = 0; packet < view.packets(); packet++) {
      int payload = view.sharedPayloadBytes(packet);
      if (payload > 0) {
        dataBytes +=
            settings
                .face()
                .wireBytes(
                    NdnSizes.dataBytes(
                            view.player(), view.seq(packet), payload, settings.signature())
                        + TYPE_BYTES);
      }
    }
    for (int link : view.links()) {
      load.down().link(link, dataBytes);
    }
    unicast(view, view.ownBytes(0), load);
  }
}
