package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.SoftState;

/** The control messages of a multicast group for each watched view. */
final class ViewJoins {
  private final Joins joins;
  private final SoftState[] groupOfView;

  ViewJoins(DeliveryScheme.Context match) {
    joins = new Joins(match);
    groupOfView = SoftState.forEachView(match.record().players(), joins.refreshes());
  }

  void send(TrafficSecond second, ControlMessages messages) {
    for (View view : second.views()) {
      SoftState group = groupOfView[view.player()];
      if (view.hasChanged()) {
        joins.change(group, view.isWatched() ? view.links() : new int[0], second.index(), messages);
      }
      joins.keep(group, second.index(), messages);
    }
    Viewers viewers = second.viewers();
    for (int viewer : viewers.joinedIn(second.index())) {
      int leaves = viewers.formerView(viewer) == Viewers.NO_VIEW ? 0 : 1;
      joins.report(messages.linkOfViewer(viewer), joins.refreshes().due(0), 1, leaves, messages);
    }
    for (int viewer = 0; viewer < viewers.count(); viewer++) {
      int ageS = second.index() - viewers.joinedS(viewer);
      long due = joins.refreshes().due(ageS) * Integer.signum(ageS);
      if (due > 0) {
        joins.report(messages.linkOfViewer(viewer), due, 0, 0, messages);
      }
    }
  }
}
