package org.stormtrace.study.scheme;

import org.stormtrace.study.Routes;
import org.stormtrace.study.View;

/**
 * Publish and subscribe, after G-COPSS. Each player sends its own updates to a rendezvous router,
 * which passes each down its cell's tree, and to the server. That router is the server's own, where
 * all routes meet. The server no longer checks an update before others see it.
 */
record AreaPubSub(StudySettings settings) implements AreaScheme {
  @Override
  public String name() {
    return "area-pubsub";
  }

  @Override
  public String help() {
    return "Players publish their updates to map cells, which gives up the server's authority.";
  }

  @Override
  public Delivery updates(Context match, long updateBytesPerS) {
    long publishedBytes = frameBytes(updateBytesPerS);
    CellGroups cells =
        new CellGroups(
            match, settings, Routes.SERVER_LINK + 1, players -> players * publishedBytes);
    return (second, links) -> {
      for (View view : second.views()) {
        if (second.index() < match.record().tracks().get(view.player()).lastSecond()) {
          links.fromClient(view.player(), publishedBytes);
        }
      }
      cells.sendViews(second, links);
    };
  }
}
