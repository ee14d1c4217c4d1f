package org.stormtrace.study.cost;

import org.stormtrace.study.Links;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.Viewers;

/** Takes the control messages of one second. Each crosses one link. */
public interface ControlMessages {
  /** Towards the server. A viewer's link must be that of {@link #linkOfViewer}. */
  void up(int link, long count, int bytes);

  /** The same away from the server. */
  void down(int link, long count, int bytes);

  /** The link that takes a viewer's own messages. */
  int linkOfViewer(int viewer);

  default void fromViewer(int viewer, long count, int bytes) {
    up(linkOfViewer(viewer), count, bytes);
  }

  /** Counts their bytes. */
  static ControlMessages chargedTo(Links links, TrafficSecond second) {
    Viewers viewers = second.viewers();
    return new ControlMessages() {
      @Override
      public void up(int link, long count, int bytes) {
        links.up(link, count * bytes);
      }

      @Override
      public void down(int link, long count, int bytes) {
        links.down(link, count * bytes);
      }

      @Override
      public int linkOfViewer(int viewer) {
        return viewers.link(viewer);
      }
    };
  }

  /** Sends them as frames. */
  static ControlMessages sentBy(Transit transit, TrafficSecond second) {
    return new ControlMessages() {
      @Override
      public void up(int link, long count, int bytes) {
        transit.control(link, count, bytes);
      }

      @Override
      public void down(int link, long count, int bytes) {
        transit.controlDown(link, count, bytes);
      }

      @Override
      public int linkOfViewer(int viewer) {
        return transit.node(second.players() + viewer);
      }
    };
  }
}
