package org.stormtrace.study.scheme;

import org.stormtrace.base.settings.Reads;
import org.stormtrace.study.Transit;
import org.stormtrace.study.cost.Share;

/** Source-specific IP multicast. */
@Reads({"study.multicast", "study.join_delay_s", "study.shared_share"})
record Multicast() implements BuiltInScheme {
  @Override
  public String name() {
    return "multicast";
  }

  @Override
  public String help() {
    return "IP multicast, with a tree for each view that is watched.";
  }

  @Override
  public Delivery start(Context match) {
    return new ViewGroups(match, Share.of(0));
  }

  @Override
  public Dispatch dispatch(Context match, Transit transit) {
    return new ViewGroupPackets(match, transit, Share.of(0));
  }
}
