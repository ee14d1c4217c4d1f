package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.View;

/** Named Data Networking as it is usually run: receivers pull every packet. */
record Ndn(NdnSettings settings) implements DeliveryScheme {
  @Override
  public String name() {
    return "ndn";
  }

  @Override
  public String help() {
    return "Named Data Networking, with an Interest from each receiver for each Data packet.";
  }

  @Override
  public Delivery start(Context match) {
    int[][] exchangesOfView = new int[match.record().players()][];
    return (second, links) -> {
      for (View view : second.views()) {
        // Interests keep a fixed lead, so every packet fares alike until the receivers change.
        if (view.hasChanged()) {
          exchangesOfView[view.player()] =
              new InterestForwarding(
                      match.routes(), view.links(), Math.round(settings.cacheS() * 1e6))
                  .exchanges(Math.round(settings.leadS() * 1e6));
        }
        send(view, exchangesOfView[view.player()], links);
      }
    };
  }

  /** {@code exchanges} counts, for each link of the view, the Interests for any one packet. */
  private void send(View view, int[] exchanges, Links links) {
    long interestBytes = 0;
    long dataBytes = 0;
    for (int packet = 0; packet < view.packets(); packet++) {
      int payload = view.sharedPayloadBytes(packet);
      if (payload > 0) {
        int sequence = view.sequence(packet);
        interestBytes += settings.face().wireBytes(NdnSizes.interestBytes(view.player(), sequence));
        dataBytes +=
            settings
                .face()
                .wireBytes(
                    NdnSizes.dataBytes(view.player(), sequence, payload, settings.signature()));
      }
    }
    int[] used = view.links();
    for (int i = 0; i < used.length; i++) {
      links.up(used[i], exchanges[i] * interestBytes);
      links.down(used[i], exchanges[i] * dataBytes);
    }
    Unicast.toEachReceiver(view, view.ownFrameBytes(0), links);
  }
}
