package org.stormtrace.study.scheme;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.ControlMessages;

/** Counts the bytes of the updates that go to the cells' groups. */
final class CellGroups implements DeliveryScheme.Delivery {
  /** What a cell's updates weigh on a link, by its number of players. */
  interface CellBytes {
    long in(LeaveDelay.Part part, int players);
  }

  private final Routes routes;
  private final CellMembers members;
  private final Trails trails;
  private final List<LeaveDelay.Part> parts;
  private final int firstLink;
  private final CellBytes cellBytes;

  /**
   * Starts with no group.
   *
   * @param firstLink the server's link if updates come from the server, or else the next number
   */
  CellGroups(DeliveryScheme.Context match, int firstLink, CellBytes cellBytes) {
    this.routes = match.routes();
    this.members = new CellMembers(match);
    this.trails = new Trails(match);
    this.parts = LeaveDelay.of(match).parts();
    this.firstLink = firstLink;
    this.cellBytes = cellBytes;
  }

  @Override
  public void sendViews(TrafficSecond second, Links links) {
    members.advance(second, ControlMessages.chargedTo(links, second));
    Collection<Trails.Trail> changed = trails.advance(second);
    List<CellMembers.Group> sent =
        members.groups().stream().filter(CellMembers.Group::isSent).toList();
    for (LeaveDelay.Part part : parts) {
      long[] bytes = new long[sent.size()];
      Arrays.setAll(bytes, at -> cellBytes.in(part, sent.get(at).occupants.cardinality()));
      for (int at = 0; at < bytes.length; at++) {
        BitSet tree = sent.get(at).linksWithin(part.pastS());
        for (int link = tree.nextSetBit(firstLink); link >= 0; link = tree.nextSetBit(link + 1)) {
          links.down(link, bytes[at]);
        }
      }
      if (second.viewers().count() > 0) {
        sendToViewers(second, changed, new ViewerBytes(sent, bytes, part, second.players()), links);
      }
    }
  }

  /** Viewers are charged by the view, and only those who have just changed it one by one. */
  private void sendToViewers(
      TrafficSecond second, Collection<Trails.Trail> changed, ViewerBytes bytes, Links links) {
    long[] ofView = new long[second.players()];
    long[] onLink = new long[routes.nodes()];
    for (View view : second.views()) {
      ofView[view.player()] = bytes.of(agoS -> view.player());
      for (int link : view.viewerLinks()) {
        onLink[link] += view.viewers(link) * ofView[view.player()];
      }
    }
    for (Trails.Trail trail : changed) {
      if (trail.host >= second.players()) {
        onLink[trail.link] += bytes.of(trail::viewAgo) - ofView[trail.viewAgo(0)];
      }
    }
    for (int link = Routes.SERVER_LINK; link < onLink.length; link++) {
      links.down(link, onLink[link]);
    }
  }

  /** What one viewer gets in a part of the second, by the views that it has had. */
  private static final class ViewerBytes {
    private final long[] ofGroup;

    /** By seconds ago, then by view: the numbers of the groups whose cells the view touched. */
    private final BitSet[][] touched;

    private final BitSet groups = new BitSet();

    ViewerBytes(List<CellMembers.Group> sent, long[] ofGroup, LeaveDelay.Part part, int players) {
      this.ofGroup = ofGroup;
      touched = new BitSet[part.pastS() + 1][players];
      for (int agoS = 0; agoS < touched.length; agoS++) {
        Arrays.setAll(touched[agoS], view -> new BitSet());
        for (int group = 0; group < sent.size(); group++) {
          BitSet views = sent.get(group).views.ago(agoS);
          for (int view = views.nextSetBit(0); view >= 0; view = views.nextSetBit(view + 1)) {
            touched[agoS][view].set(group);
          }
        }
      }
    }

    long of(IntUnaryOperator viewAgo) {
      groups.clear();
      for (int agoS = 0; agoS < touched.length; agoS++) {
        groups.or(touched[agoS][viewAgo.applyAsInt(agoS)]);
      }
      long bytes = 0;
      for (int group = groups.nextSetBit(0); group >= 0; group = groups.nextSetBit(group + 1)) {
        bytes += ofGroup[group];
      }
      return bytes;
    }
  }
}
