package org.stormtrace.study.delay;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stormtrace.study.ViewPacket;

/**
 * The hosts that get a view while nobody comes or goes. A scheme that does not serve viewers is not
 * shown them, although they have places after the others.
 */
final class ViewReceivers implements ViewPacket.Receivers {
  private final int[] hosts;
  private final int[] joinedS;
  private final ViewSwitches.@Nullable Switch[] switches;

  /** By host: its place plus one, or 0 if it is no receiver. */
  private final short[] places;

  /** {@code joinedS} is as long as the list of the hosts that the scheme is shown. */
  ViewReceivers(int[] hosts, int[] joinedS, ViewSwitches.@Nullable Switch[] switches) {
    this.hosts = hosts;
    this.joinedS = joinedS;
    this.switches = switches;
    this.places = new short[Math.max(hosts[0], hosts[hosts.length - 1]) + 1];
    for (int place = 0; place < hosts.length; place++) {
      places[hosts[place]] = (short) (place + 1);
    }
  }

  @Override
  public int count() {
    return joinedS.length;
  }

  @Override
  public int host(int place) {
    return hosts[Objects.checkIndex(place, count())];
  }

  @Override
  public int joinedS(int place) {
    return joinedS[place];
  }

  int countWithHidden() {
    return hosts.length;
  }

  int hostWithHidden(int place) {
    return hosts[place];
  }

  int place(int host) {
    if (host < 0 || host >= places.length || places[host] == 0) {
      throw new IllegalArgumentException("host " + host + " does not get the view " + hosts[0]);
    }
    return places[host] - 1;
  }

  /** The change that brought a receiver to this view, if one did. */
  ViewSwitches.@Nullable Switch switchAt(int place) {
    return switches[place];
  }
}
