package org.stormtrace.study.delay;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.network.queue.Route;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;

/**
 * The hosts that get a view while nobody comes or goes. Each has a <i>place</i>: the player first,
 * then its spectators and then its viewers, each in ascending order.
 */
public final class Receivers {
  /** Some of the receivers, and the tree that leads to them. */
  public static final class Group {
    final int[] places;
    final @Nullable Route tree;

    private Group(int[] places, @Nullable Route tree) {
      this.places = places;
      this.tree = tree;
    }
  }

  private final PacketNetwork network;
  private final int[] hosts;
  private final int[] joinedS;
  private final ViewSwitches.@Nullable Switch[] switches;
  private final int lastJoinS;
  private @Nullable Group joined;
  private int joinedByS;
  private @Nullable List<Group> byRouter;

  Receivers(
      PacketNetwork network, int[] hosts, int[] joinedS, ViewSwitches.@Nullable Switch[] switches) {
    this.network = network;
    this.hosts = hosts;
    this.joinedS = joinedS;
    this.switches = switches;
    this.lastJoinS = IntStream.of(joinedS).max().orElse(0);
  }

  /** The hosts of each view: its player, spectators and viewers. A view that has ended has none. */
  public static int[][] hostsByView(TrafficSecond second) {
    Viewers viewers = second.viewers();
    int[] viewersLeft = new int[second.players()];
    for (int viewer = 0; viewer < viewers.count(); viewer++) {
      viewersLeft[viewers.view(viewer)]++;
    }
    int[][] hosts = new int[second.players()][0];
    for (View view : second.views()) {
      int[] players = view.receivers();
      hosts[view.player()] = Arrays.copyOf(players, players.length + viewersLeft[view.player()]);
    }
    for (int viewer = 0; viewer < viewers.count(); viewer++) {
      int view = viewers.view(viewer);
      hosts[view][hosts[view].length - viewersLeft[view]--] = second.players() + viewer;
    }
    return hosts;
  }

  public int count() {
    return hosts.length;
  }

  public boolean isWatched() {
    return hosts.length > 1;
  }

  public int host(int place) {
    return hosts[place];
  }

  /** The second in which a receiver joined the group of a view that is watched. */
  public int joinedS(int place) {
    return joinedS[place];
  }

  int place(int host) {
    return host == hosts[0] ? 0 : Arrays.binarySearch(hosts, 1, hosts.length, host);
  }

  /** The change that brought a receiver to this view, if one did. */
  ViewSwitches.@Nullable Switch switchAt(int place) {
    return switches[place];
  }

  /** The nodes on the routes to the receivers, each after its parent. */
  public int[] nodes() {
    return network.nodesTo(hosts);
  }

  public Group all() {
    return joinedBy(lastJoinS);
  }

  /** The receivers that joined in or before a second. */
  public Group joinedBy(int second) {
    int byS = Math.min(second, lastJoinS);
    if (joined == null || joinedByS != byS) {
      joined = group(IntStream.range(0, count()).filter(place -> joinedS[place] <= byS).toArray());
      joinedByS = byS;
    }
    return joined;
  }

  /** The receivers, grouped by their router. */
  public List<Group> byRouter() {
    if (byRouter == null) {
      Map<Integer, IntStream.Builder> places = new LinkedHashMap<>();
      for (int place = 0; place < count(); place++) {
        places
            .computeIfAbsent(
                network.parent(network.node(hosts[place])), unused -> IntStream.builder())
            .add(place);
      }
      byRouter = places.values().stream().map(at -> group(at.build().toArray())).toList();
    }
    return byRouter;
  }

  private Group group(int[] places) {
    return new Group(
        places,
        places.length == 0 ? null : network.treeTo(IntStream.of(places).map(this::host).toArray()));
  }
}
