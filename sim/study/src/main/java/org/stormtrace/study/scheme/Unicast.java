package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.View;

/** The baseline, and what games do today. */
record Unicast() implements DeliveryScheme {
  @Override
  public String name() {
    return BuiltInSchemes.BASELINE;
  }

  @Override
  public String help() {
    return "The server sends a copy to each receiver.";
  }

  @Override
  public Delivery start(Context match) {
    return (second, links) -> {
      for (View view : second.views()) {
        toEachReceiver(view, view.frameBytes(0), links);
      }
    };
  }

  /** Charges a copy of some bytes from the server to each receiver. */
  static void toEachReceiver(View view, long bytes, Links links) {
    if (bytes > 0) {
      for (int player : view.receivers()) {
        links.toClient(player, bytes);
      }
    }
  }
}
