package org.stormtrace.study.scheme;

import org.stormtrace.base.text.Names;
import org.stormtrace.study.engine.StudySettings;
import org.stormtrace.study.engine.Tree;
import org.stormtrace.world.MatchRecord;

/** The ways to deliver a match's packets, in the order of the results. */
public enum Scheme {
  UNICAST,
  UNICAST_LEAVE,
  MULTICAST,
  RELAY,
  NDN,
  NDN_PUSH;

  /** The name in tables. */
  public String label() {
    return Names.of(this).replace('_', '-');
  }

  public Delivery start(StudySettings settings, Tree tree, MatchRecord match) {
    return switch (this) {
      case UNICAST -> new Unicast(tree);
      case UNICAST_LEAVE -> new UnicastLeave(tree, match, settings.leaveAfterS());
      case MULTICAST -> new Multicast(tree, settings);
      case RELAY -> new Relay(tree, settings.relay());
      case NDN -> new Ndn(tree, settings.ndn());
      case NDN_PUSH -> new NdnPush(tree, settings.ndn());
    };
  }
}
