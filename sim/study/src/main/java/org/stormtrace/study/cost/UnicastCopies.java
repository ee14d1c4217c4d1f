package org.stormtrace.study.cost;

import org.stormtrace.study.Links;
import org.stormtrace.study.View;

/** Charges unicast copies of some bytes, each all the way from the server. */
public final class UnicastCopies {
  private UnicastCopies() {}

  /** To a view's player, spectators and viewers. */
  public static void toEveryone(View view, long bytes, Links links) {
    if (bytes > 0) {
      for (int player : view.receivers()) {
        links.toClient(player, bytes);
      }
      toEachViewer(view, bytes, links);
    }
  }

  public static void toEachViewer(View view, long bytes, Links links) {
    for (int link : view.viewerLinks()) {
      links.toNode(link, view.viewers(link) * bytes);
    }
  }

  /** How often a link of a view's tree carries what is sent down that tree once. */
  public static int on(int link, View view) {
    return Math.max(1, view.viewers(link));
  }
}
