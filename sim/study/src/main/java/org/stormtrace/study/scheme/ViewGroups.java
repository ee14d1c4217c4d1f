package org.stormtrace.study.scheme;

import static org.stormtrace.study.scheme.LeaveDelay.SECOND_US;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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
 * A multicast group for each watched view. A new member gets unicast until its join is done. What
 * the server sends to the group also goes to former members, for the {@link LeaveDelay}.
 *
 * <p>When a group forms, the player joins together with the first spectator or viewer. A player who
 * loses them all leaves the group. If one member leaves in the second in which another joins, a
 * link that both need stays in the tree. Nobody leaves at the end of the match.
 */
final class ViewGroups implements DeliveryScheme.Delivery {
  private final Routes routes;
  private final long joinDelayUs;
  private final Share shared;
  private final Share sentOtherwise;
  private final ViewJoins joins;
  private final FormerMembers formerMembers;
  private final List<LeaveDelay.Part> parts;
  private final FrameSums frames = new FrameSums();

  /**
   * By link: the first of this second's packets that the group's tree carries over it to a member.
   * It is {@link Integer#MAX_VALUE} outside the tree of the view that is being sent.
   */
  private final int[] firstPacket;

  /** {@code sentOtherwise} is the part of each payload that is not for these groups to deliver. */
  ViewGroups(DeliveryScheme.Context match, Share sentOtherwise) {
    StudySettings settings = StudySettings.of(match);
    this.routes = match.routes();
    this.joinDelayUs = Math.round(settings.joinDelayS() * 1e6);
    this.shared = settings.shared();
    this.sentOtherwise = sentOtherwise;
    this.joins = new ViewJoins(match);
    this.formerMembers = new FormerMembers(match);
    this.parts = LeaveDelay.of(match).parts();
    this.firstPacket = new int[routes.nodes()];
    Arrays.fill(firstPacket, Integer.MAX_VALUE);
  }

  @Override
  public void sendViews(TrafficSecond second, Links links) {
    joins.send(second, ControlMessages.chargedTo(links, second));
    formerMembers.advance(second);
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
    if (!formerMembers.of(view.player()).isEmpty()) {
      parts.forEach(part -> sendToFormerMembers(view, second.index() * SECOND_US, part, links));
    }
    for (int link : inTree) {
      if (!routes.isClient(link)) {
        links.down(link, frames.shared(firstPacket[link]));
      }
      firstPacket[link] = Integer.MAX_VALUE;
    }
  }

  /** The server sends to the group only once a join is done, which the server's link shows. */
  private void sendToFormerMembers(View view, long secondUs, LeaveDelay.Part part, Links links) {
    int from =
        Math.max(firstPacket[Routes.SERVER_LINK], firstPacketFrom(view, secondUs + part.fromUs()));
    int to = firstPacketFrom(view, secondUs + part.toUs());
    BitSet charged = new BitSet();
    for (FormerMembers.Former former : formerMembers.of(view.player())) {
      if (former.agoS() <= part.pastS()) {
        links.down(former.link(), sharedBytes(from, to));
        for (int link = routes.parent(former.link());
            link != Routes.SERVER && !charged.get(link);
            link = routes.parent(link)) {
          charged.set(link);
          links.down(link, sharedBytes(from, Math.min(to, firstPacket[link])));
        }
      }
    }
  }

  private long sharedBytes(int fromPacket, int toPacket) {
    return Math.max(0, frames.shared(fromPacket) - frames.shared(toPacket));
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
