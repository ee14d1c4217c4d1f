package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.stormtrace.study.audience.Crowd;
import org.stormtrace.world.MatchRecord;

/**
 * The reference's network, in which every viewer has a node and a link of its own. Hosts are the
 * players and then the viewers. The tree and the viewers' picks are the study's, and have checks of
 * their own.
 */
final class Hosts {
  final MatchRecord record;
  private final Tree tree;
  private final int[] linkOfViewer;

  /** By second, then by viewer. */
  private final int[][] views;

  Hosts(MatchContext match) {
    record = match.record();
    tree = match.routes();
    Crowd crowd = match.newCrowd();
    linkOfViewer = IntStream.range(0, crowd.count()).map(crowd::link).toArray();
    views = new int[record.durationS()][];
    for (int second = 0; second < views.length; second++) {
      crowd.advance();
      views[second] = IntStream.range(0, crowd.count()).map(crowd::view).toArray();
    }
  }

  int nodes() {
    return tree.nodes() + linkOfViewer.length;
  }

  int node(int host) {
    return host < record.players() ? tree.client(host) : tree.nodes() + host - record.players();
  }

  boolean isViewer(int node) {
    return node >= tree.nodes();
  }

  boolean isHost(int node) {
    return tree.isClient(inStudy(node));
  }

  /** The link of the study's results on which a link's bytes are counted. */
  int inStudy(int link) {
    return isViewer(link) ? linkOfViewer[link - tree.nodes()] : link;
  }

  int parent(int node) {
    return tree.parent(inStudy(node));
  }

  long delayUs(int link) {
    return tree.delayUs(inStudy(link));
  }

  /** The hosts that get a view: its player, its spectators and its viewers. */
  List<Integer> receivers(int view, int second) {
    List<Integer> hosts = new ArrayList<>(SmallMatch.receivers(record, view, second));
    for (int viewer = 0; viewer < linkOfViewer.length; viewer++) {
      if (views[second][viewer] == view) {
        hosts.add(record.players() + viewer);
      }
    }
    return hosts;
  }

  List<Integer> above(int node) {
    List<Integer> links = new ArrayList<>();
    for (int at = node; at != 0; at = parent(at)) {
      links.add(at);
    }
    return links;
  }

  List<Integer> path(int host) {
    return above(node(host));
  }

  Set<Integer> links(Collection<Integer> hosts) {
    Set<Integer> links = new TreeSet<>();
    hosts.forEach(host -> links.addAll(path(host)));
    return links;
  }
}
