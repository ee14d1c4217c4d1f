package org.stormtrace.study.scheme;

import org.stormtrace.study.cost.Share;

/** Source-specific IP multicast. */
record Multicast(StudySettings settings) implements BuiltInScheme {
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
    return new ViewGroups(match, settings, Share.of(0));
  }
}
