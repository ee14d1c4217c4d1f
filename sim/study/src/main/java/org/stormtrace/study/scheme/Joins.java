package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.Refreshes;
import org.stormtrace.study.cost.SoftState;

/**
 * The control messages with which multicast groups are joined, kept and left in one match. A client
 * repeats its joins and leaves, and its router answers each leave with a query. Routers send each
 * of their own messages once.
 */
final class Joins {
  private final StudySettings.MulticastSettings settings;
  private final Refreshes refreshes;
  private final Routes routes;

  Joins(DeliveryScheme.Context match) {
    this.settings = StudySettings.of(match).multicast();
    this.refreshes = new Refreshes(settings.refreshS(), match.record().durationS());
    this.routes = match.routes();
  }

  Refreshes refreshes() {
    return refreshes;
  }

  /** Gives a group other links, and sends the leaves. */
  void change(SoftState group, int[] now, int second, ControlMessages messages) {
    group.change(now, second, pruned -> send(pruned, 0, 0, 1, messages));
  }

  /** Sends a group's joins and refreshes of one second. */
  void keep(SoftState group, int second, ControlMessages messages) {
    group.refresh(second, (link, due, isNew) -> send(link, due, isNew ? 1 : 0, 0, messages));
  }

  /** Joins end at the server's router. Viewers have a timer each, and are charged apart. */
  private void send(int link, long due, int joins, int leaves, ControlMessages messages) {
    if (link == Routes.SERVER_LINK || routes.viewers(link) > 0) {
      return;
    }
    if (routes.isClient(link)) {
      report(link, due, joins, leaves, messages);
    } else {
      messages.up(link, due + leaves, settings.joinBytes());
    }
  }

  /**
   * Sends the messages on a client's link, or those of all viewers that a link stands for.
   *
   * @param due the joins and refreshes, without repeats
   * @param joins how many of those are joins
   */
  void report(int link, long due, long joins, long leaves, ControlMessages messages) {
    long times = settings.robustness();
    messages.up(link, due + (times - 1) * joins + times * leaves, settings.reportBytes());
    messages.down(link, times * leaves, settings.queryBytes());
  }
}
