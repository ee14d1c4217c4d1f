package org.stormtrace.report;

import java.util.List;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.result.Estimate;
import org.stormtrace.study.result.StudyFormat;

/**
 * Checks the parts of {@code study.json} that go into a page as they are, where a fault would only
 * show in the browser.
 */
final class StudyShape {
  private record Router(String name, double latitude, double longitude, double parentDelayUs) {}

  private record BusyLink(String from, String to, long bytes) {}

  private StudyShape() {}

  static void check(StudyFormat format, Node schemes, Node network) {
    List<Node> routers = network.get("routers").items();
    int last = routers.size() - 1;
    int server = Binder.readInt(network.get("server_router"), 0, last);
    int[] parents = new int[routers.size()];
    for (int i = 0; i <= last; i++) {
      Node router = routers.get(i);
      Router unused = Binder.readFigures(router, Router.class, format.version());

      parents[i] =
          i == server
              ? Binder.readInt(router.get("parent"), Network.NO_PARENT, Network.NO_PARENT)
              : Binder.readInt(router.get("parent"), 0, last);
    }
    checkTree(routers, parents, server);
    for (Node link : network.get("links").items()) {
      Binder.readInt(link.get("a"), 0, last);
      Binder.readInt(link.get("b"), 0, last);
    }
    if (schemes.entries().isEmpty()) {
      throw schemes.error("lists no scheme");
    }
    for (Node scheme : schemes.entries().values()) {
      for (String figure : format.figures()) {
        Estimate unused =
            Binder.readFigures(scheme.get("figures").get(figure), Estimate.class, format.version());
      }
      for (Node link : scheme.get("busiest_links").items()) {
        BusyLink unused = Binder.readFigures(link, BusyLink.class, format.version());
      }
      Node bytes = scheme.get("router_link_bytes");
      if (Binder.readList(bytes, Long.class).size() != routers.size()) {
        throw bytes.error("must have a value for each of the " + routers.size() + " routers");
      }
    }
  }

  private static void checkTree(List<Node> routers, int[] parents, int server) {
    boolean[] reaches = new boolean[parents.length];
    reaches[server] = true;
    for (int start = 0; start < parents.length; start++) {
      for (int at = start, hops = 0; !reaches[at]; at = parents[at], hops++) {
        if (hops > parents.length) {
          throw routers.get(start).get("parent").error("does not lead to the server's router");
        }
      }
      reaches[start] = true;
    }
  }
}
