package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.Refreshes;
import org.stormtrace.study.cost.SoftState;

/** The control messages with which multicast groups are joined, kept and left in one match. */
final class Joins {
  private final StudySettings.MulticastSettings settings;
  private final Refreshes refreshes;
  private final int[] bytesOnLink;

  Joins(DeliveryScheme.Context match) {
    this.settings = StudySettings.of(match).multicast();
    this.refreshes = new Refreshes(settings.refreshS(), match.record().durationS());
    Routes routes = match.routes();
    bytesOnLink = new int[routes.nodes()];
    // Joins end at the server's router. Viewers have a timer each, and are charged apart.
    for (int link = Routes.SERVER_LINK + 1; link < routes.nodes(); link++) {
      if (routes.viewers(link) == 0) {
        bytesOnLink[link] = routes.isClient(link) ? settings.reportBytes() : settings.joinBytes();
      }
    }
  }

  Refreshes refreshes() {
    return refreshes;
  }

  /** Gives a group other links, and sends the leaves. */
  void change(SoftState group, int[] now, int second, ControlMessages messages) {
    group.change(now, second, pruned -> messages.up(pruned, 1, bytesOnLink[pruned]));
  }

  /** Sends a group's joins and refreshes of one second. */
  void keep(SoftState group, int second, ControlMessages messages) {
    group.refresh(second, link -> bytesOnLink[link], messages);
  }

  /** Sends a viewer's messages on its own link. */
  void report(int viewer, long count, ControlMessages messages) {
    if (count > 0) {
      messages.fromViewer(viewer, count, settings.reportBytes());
    }
  }
}
