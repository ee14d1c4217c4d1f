package org.stormtrace.study.scheme;

import java.util.BitSet;
import java.util.function.IntToLongFunction;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.ControlMessages;

/** Counts the bytes of the updates that go to the cells' groups. */
final class CellGroups implements DeliveryScheme.Delivery {
  private final CellMembers members;
  private final int firstLink;
  private final IntToLongFunction cellBytes;

  /**
   * Starts with no group.
   *
   * @param firstLink the server's link if updates come from the server, or else the next number
   * @param cellBytes what a second of a cell's updates weighs on a link, by its number of players
   */
  CellGroups(DeliveryScheme.Context match, int firstLink, IntToLongFunction cellBytes) {

    this.members = new CellMembers(match);
    this.firstLink = firstLink;
    this.cellBytes = cellBytes;
  }

  @Override
  public void sendViews(TrafficSecond second, Links links) {
    members.advance(second, ControlMessages.chargedTo(links, second));
    for (View view : second.views()) {
      sendToViewers(view, links);
    }
    for (CellMembers.Group group : members.groups()) {
      long bytes = bytes(group);
      if (bytes > 0) {
        BitSet tree = group.links;
        for (int link = tree.nextSetBit(firstLink); link >= 0; link = tree.nextSetBit(link + 1)) {
          links.down(link, bytes);
        }
      }
    }
  }

  private long bytes(CellMembers.Group group) {
    return group.isSent() ? cellBytes.applyAsLong(group.occupants.cardinality()) : 0;
  }

  private void sendToViewers(View view, Links links) {
    int[] viewerLinks = view.viewerLinks();
    if (viewerLinks.length > 0) {
      long bytes = members.groupsOf(view.player()).mapToLong(this::bytes).sum();
      for (int link : viewerLinks) {
        links.down(link, view.viewers(link) * bytes);
      }
    }
  }
}
