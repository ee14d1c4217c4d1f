package org.stormtrace.study.cost;

import org.stormtrace.study.Links;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.Transit;
import org.stormtrace.study.Viewers;

/** Takes the control messages of one second. Each crosses one link, towards the server. */
public interface ControlMessages {
  /** On a link that does not stand for viewers. */
  void up(int link, long count, int bytes);

  /** On a viewer's own link. */
  void fromViewer(int viewer, long count, int bytes);

  /** Counts their bytes. */
  static ControlMessages chargedTo(Links links, TrafficSecond second) {
    Viewers viewers = second.viewers();
    return new ControlMessages() {
      @Override
      public void up(int link, long count, int bytes) {
        links.up(link, count * bytes);
      }

      @Override
      public void fromViewer(int viewer, long count, int bytes) {
        up(viewers.link(viewer), count, bytes);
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
      public void fromViewer(int viewer, long count, int bytes) {
        up(transit.node(second.players() + viewer), count, bytes);
      }
    };
  }
}
