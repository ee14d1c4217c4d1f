package org.stormtrace.study.scheme;

import org.stormtrace.study.Transit;
import org.stormtrace.study.View;
import org.stormtrace.study.cost.UnicastCopies;

/** The baseline, and what games do today. */
record Unicast() implements BuiltInScheme {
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
        UnicastCopies.toEveryone(view, view.frameBytes(0), links);
      }
    };
  }

  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    return packet -> packet.unicastToAll(packet.payloadBytes());
  }
}
