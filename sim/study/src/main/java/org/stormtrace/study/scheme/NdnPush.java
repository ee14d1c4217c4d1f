package org.stormtrace.study.scheme;

import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.View;

/** Persistent Interests, after Moll et al. 2017: one Interest asks for all Data to come. */
record NdnPush(NdnSettings settings) implements DeliveryScheme {
  /** The field that marks an Interest as persistent, and Data as pushed. */
  private static final int TYPE_BYTES = 6;

  @Override
  public String name() {
    return "ndn-push";
  }

  @Override
  public String help() {
    return "Named Data Networking, where persistent Interests let the server push Data.";
  }

  @Override
  public Delivery start(Context match) {
    SoftState[] treeOfView = SoftState.forEachView(match.record().players(), settings.refreshS());
    return (second, links) -> {
      for (View view : second.views()) {
        send(view, treeOfView[view.player()], second.index(), links);
      }
    };
  }

  private void send(View view, SoftState tree, int second, Links links) {
    if (view.hasChanged()) {
      // Links that leave send nothing: their Interests run out.
      int[] unused = tree.change(view.links(), second);
    }
    int interestBytes =
        settings.face().wireBytes(NdnSizes.interestBytes(view.player(), 0) + TYPE_BYTES);
    tree.refresh(second, (link, count) -> links.up(link, count * interestBytes));
    long dataBytes = 0;
    for (int packet = 0; packet < view.packets(); packet++) {
      int payload = view.sharedPayloadBytes(packet);
      if (payload > 0) {
        int packetBytes =
            NdnSizes.dataBytes(view.player(), view.sequence(packet), payload, settings.signature());
        dataBytes += settings.face().wireBytes(packetBytes + TYPE_BYTES);
      }
    }
    for (int link : view.links()) {
      links.down(link, dataBytes);
    }
    Unicast.toEachReceiver(view, view.ownFrameBytes(0), links);
  }
}
