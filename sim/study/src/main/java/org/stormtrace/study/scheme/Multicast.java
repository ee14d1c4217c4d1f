package org.stormtrace.study.scheme;

import java.util.Arrays;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.StudySettings;
import org.stormtrace.study.engine.TrafficSecond;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.study.engine.View;

/** A source tree for each view that has spectators. */
final class Multicast extends Delivery {
  private final StudySettings.MulticastSettings settings;
  private final long joinDelayUs;
  private final SoftState[] trees;

  /**
   * For each link, the first of this second's packets that a member behind it gets from the tree.
   */
  private final int[] firstPacket;

  Multicast(Tree tree, StudySettings study) {
    super(tree);
    settings = study.multicast();
    joinDelayUs = micros(study.joinDelayS());
    trees = new SoftState[tree.players()];
    Arrays.setAll(trees, view -> new SoftState(micros(settings.refreshS())));
    firstPacket = new int[tree.size()];
  }

  @Override
  void deliver(View view, TrafficSecond second, Load load) {
    SoftState state = trees[view.player()];
    if (view.hasChanged()) {
      for (int pruned :
          state.change(view.isWatched() ? view.links() : new int[0], second.index())) {
        load.up().link(pruned, controlBytes(pruned));
      }
    }
    if (!view.isWatched()) {
      unicast(view, view.wholeBytes(0), load);
      return;
    }
    state.refresh(
        second.index(), (link, count) -> load.up().link(link, count * controlBytes(link)));
    for (int link : view.links()) {
      firstPacket[link] = view.packets();
    }
    for (int player : view.receivers()) {
      int first = view.firstFrom(second.joinedS(player) * 1_000_000L + joinDelayUs);
      load.down()
          .path(
              tree.client(player),
              view.wholeBytes(0) - view.wholeBytes(first) + view.ownBytes(first));
      for (int link = tree.client(player);
          link != 0 && firstPacket[link] > first;
          link = tree.parent(link)) {
        firstPacket[link] = first;
      }
    }
    for (int link : view.links()) {
      load.down().link(link, view.sharedBytes(firstPacket[link]));
    }
  }

  // Joins end at the source's router.
  private int controlBytes(int link) {
    return link == Tree.SERVER_LINK
        ? 0
        : tree.isClient(link) ? settings.reportBytes() : settings.joinBytes();
  }
}
