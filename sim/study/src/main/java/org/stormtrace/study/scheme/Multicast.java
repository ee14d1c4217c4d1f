package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;

/** Source-specific IP multicast. A new member gets unicast for {@code joinDelayS}. */
record Multicast(StudySettings.MulticastSettings settings, double joinDelayS)
    implements DeliveryScheme {
  @Override
  public String name() {
    return "multicast";
  }

  @Override
  public String help() {
    return "IP multicast, with a tree for each view that has spectators.";
  }

  @Override
  public Delivery start(Context match) {
    return new Trees(match);
  }

  private final class Trees implements Delivery {
    private final Routes routes;
    private final long joinDelayUs = Math.round(joinDelayS * 1e6);
    private final SoftState[] treeOfView;

    /** By link: the first of this second's packets that the tree carries over it. */
    private final int[] firstPacket;

    Trees(Context match) {
      routes = match.routes();
      treeOfView = SoftState.forEachView(match.record().players(), settings.refreshS());
      firstPacket = new int[routes.nodes()];
    }

    @Override
    public void sendViews(TrafficSecond second, Links links) {
      for (View view : second.views()) {
        SoftState tree = treeOfView[view.player()];
        if (view.hasChanged()) {
          int[] inTree = view.isWatched() ? view.links() : new int[0];
          for (int pruned : tree.change(inTree, second.index())) {
            links.up(pruned, controlBytes(pruned));
          }
        }
        if (view.isWatched()) {
          tree.refresh(second.index(), (link, count) -> links.up(link, count * controlBytes(link)));
          sendToGroup(view, second, links);
        } else {
          Unicast.toEachReceiver(view, view.frameBytes(0), links);
        }
      }
    }

    private void sendToGroup(View view, TrafficSecond second, Links links) {
      int[] inTree = view.links();
      for (int link : inTree) {
        firstPacket[link] = view.packets();
      }
      for (int player : view.receivers()) {
        int first = firstPacketFrom(view, second.joinedS(player) * 1_000_000L + joinDelayUs);
        long whileJoiningBytes = view.frameBytes(0) - view.frameBytes(first);
        links.toClient(player, whileJoiningBytes + view.ownFrameBytes(first));
        for (int link = routes.client(player);
            link != Routes.SERVER && firstPacket[link] > first;
            link = routes.parent(link)) {
          firstPacket[link] = first;
        }
      }
      for (int link : inTree) {
        links.down(link, view.sharedFrameBytes(firstPacket[link]));
      }
    }

    private static int firstPacketFrom(View view, long timeUs) {
      int packet = 0;
      while (packet < view.packets() && view.timeUs(packet) < timeUs) {
        packet++;
      }
      return packet;
    }

    // Joins end at the server's router, so none crosses the server's link.
    private int controlBytes(int link) {
      return link == Routes.SERVER_LINK
          ? 0
          : routes.isClient(link) ? settings.reportBytes() : settings.joinBytes();
    }
  }
}
