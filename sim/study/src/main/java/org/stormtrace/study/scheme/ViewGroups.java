package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.FrameSums;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.cost.UnicastCopies;

/**
 * A multicast group for each watched view. A new member gets unicast until its join is done.
 *
 * <p>When a group forms, the player joins together with the first spectator or viewer. A player who
 * loses them all leaves the group. If one member leaves in the second in which another joins, a
 * link that both need stays in the tree. Nobody leaves at the end of the match.
 */
final class ViewGroups implements DeliveryScheme.Delivery {
  private static final long SECOND_US = 1_000_000;

  private final Routes routes;
  private final long joinDelayUs;
  private final Share shared;
  private final Share sentOtherwise;
  private final ViewJoins joins;
  private final FrameSums frames = new FrameSums();

  /** By link: the first of this second's packets that the group's tree carries over it. */
  private final int[] firstPacket;

  /** {@code sentOtherwise} is the part of each payload that is not for these groups to deliver. */
  ViewGroups(DeliveryScheme.Context match, Share sentOtherwise) {
    StudySettings settings = StudySettings.of(match);
    this.routes = match.routes();
    this.joinDelayUs = Math.round(settings.joinDelayS() * 1e6);
    this.shared = settings.shared();
    this.sentOtherwise = sentOtherwise;
    this.joins = new ViewJoins(match);
    this.firstPacket = new int[routes.nodes()];
  }

  @Override
  public void sendViews(TrafficSecond second, Links links) {
    joins.send(second, ControlMessages.chargedTo(links, second));
    for (View view : second.views()) {
      weigh(view);
      if (view.isWatched()) {

        sendToGroup(view, second, links);
      } else {
        UnicastCopies.toEveryone(view, frames.whole(0), links);
      }
    }
  }

  private void weigh(View view) {
    frames.clear();
    for (int packet = 0; packet < view.packets(); packet++) {
      int payload = view.payloadBytes(packet) - sentOtherwise.partOf(view.payloadBytes(packet));
      frames.add(payload, shared.partOf(payload));
    }
  }

  private void sendToGroup(View view, TrafficSecond second, Links links) {
    int[] inTree = view.links();
    for (int link : inTree) {
      firstPacket[link] = view.packets();
    }
    for (int player : view.receivers()) {
      int first = firstPacketFrom(view, second.joinedS(player) * SECOND_US + joinDelayUs);
      send(routes.client(player), 1, first, links);
    }
    // The joins that began in this second are done within the current one.
    int doneNowS = second.index() - (int) (joinDelayUs / SECOND_US);
    int firstOfThose = firstPacketFrom(view, doneNowS * SECOND_US + joinDelayUs);
    for (int link : view.viewerLinks()) {
      int joining = view.newViewers(link, doneNowS);
      int stillJoining = view.newViewers(link, doneNowS + 1);
      send(link, view.viewers(link) - joining, 0, links);
      send(link, joining - stillJoining, firstOfThose, links);
      send(link, stillJoining, view.packets(), links);
    }
    for (int link : inTree) {
      if (!routes.isClient(link)) {
        links.down(link, frames.shared(firstPacket[link]));
      }
    }
  }

  /** Serves members at one node whom the tree carries from a packet on, and marks their route. */
  private void send(int node, int members, int first, Links links) {
    if (members == 0) {
      return;
    }
    long whileJoiningBytes = frames.whole(0) - frames.whole(first);
    links.toNode(node, members * (whileJoiningBytes + frames.own(first)));
    links.down(node, members * frames.shared(first));
    for (int link = routes.parent(node);
        link != Routes.SERVER && firstPacket[link] > first;
        link = routes.parent(link)) {
      firstPacket[link] = first;
    }
  }

  private static int firstPacketFrom(View view, long timeUs) {
    int packet = 0;
    while (packet < view.packets() && view.timeUs(packet) < timeUs) {
      packet++;
    }
    return packet;
  }
}
