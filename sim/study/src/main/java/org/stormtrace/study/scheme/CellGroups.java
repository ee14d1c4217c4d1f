package org.stormtrace.study.scheme;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Links;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;
import org.stormtrace.study.area.Grid;
import org.stormtrace.study.area.Grid.Cell;
import org.stormtrace.study.cost.Refreshes;
import org.stormtrace.study.cost.SoftState;
import org.stormtrace.world.Track;

/**
 * A group for each cell of the grid. All who get a view are in the groups of the cells that its
 * radius touches, occupied or not, since a client cannot know where others will turn up.
 */
final class CellGroups implements DeliveryScheme.Delivery {
  /** One cell's group. Its links leave out those of viewers, which are charged by the view. */
  private final class Group {
    final SoftState tree = new SoftState(joins.refreshes());
    final BitSet linksNow = new BitSet();
    final BitSet linksBefore = new BitSet();
    int views;
    int occupants;

    /** A player who is alone in a cell that no other view touches has nobody to tell. */
    long bytes() {
      return occupants > 0 && views > 1 ? cellBytes.applyAsLong(occupants) : 0;
    }
  }

  private final List<Track> tracks;
  private final Routes routes;
  private final Grid grid;
  private final Joins joins;
  private final int firstLink;
  private final IntToLongFunction cellBytes;
  private final Map<Cell, Group> groups = new HashMap<>();

  // By view.
  private final BitSet[] sharedLinks;
  private final List<List<Cell>> cells;
  private final int[] cellCount;
  private final int[] cellCountBefore;
  private final int[] enteredAndLeft;

  /**
   * Starts with no group.
   *
   * @param firstLink the server's link if updates come from the server, or else the next number
   * @param cellBytes what a second of a cell's updates weighs on a link, by its number of players
   */
  CellGroups(
      DeliveryScheme.Context match,
      StudySettings settings,
      int firstLink,
      IntToLongFunction cellBytes) {
    this.tracks = match.record().tracks();
    this.routes = match.routes();
    this.grid = new Grid(settings.interest());
    this.joins = new Joins(settings.multicast(), match);
    this.firstLink = firstLink;
    this.cellBytes = cellBytes;
    sharedLinks = new BitSet[tracks.size()];
    cells = new ArrayList<>(Collections.nCopies(tracks.size(), List.of()));
    cellCount = new int[tracks.size()];
    cellCountBefore = new int[tracks.size()];
    enteredAndLeft = new int[tracks.size()];
  }

  @Override
  public void sendViews(TrafficSecond second, Links links) {
    for (View view : second.views()) {
      subscribe(view, second.index());
    }
    for (View view : second.views()) {
      sendToViewers(view, links);
    }
    chargeViewersReports(second.viewers(), second.index(), links);
    groups.values().removeIf(group -> !send(group, second.index(), links));
  }

  private void subscribe(View view, int second) {
    int player = view.player();
    Track track = tracks.get(player);
    if (view.hasChanged()) {
      sharedLinks[player] = new BitSet();
      IntStream.of(view.links())
          .filter(link -> routes.viewers(link) == 0)
          .forEach(sharedLinks[player]::set);
    }
    boolean isAlive = second < track.lastSecond();
    List<Cell> now = isAlive ? grid.touchedBy(track, second) : List.of();
    enteredAndLeft[player] = differing(cells.set(player, now), now);
    cellCountBefore[player] = cellCount[player];
    cellCount[player] = now.size();
    for (Cell cell : now) {
      Group group = group(cell);
      group.linksNow.or(sharedLinks[player]);
      group.views++;
    }
    if (isAlive) {
      group(grid.cellOf(track, second)).occupants++;
    }
  }

  private static int differing(List<Cell> before, List<Cell> now) {
    if (before.equals(now)) {
      return 0;
    }
    Set<Cell> either = new HashSet<>(before);
    either.addAll(now);
    return 2 * either.size() - before.size() - now.size();
  }

  private Group group(Cell cell) {
    return groups.computeIfAbsent(cell, unused -> new Group());
  }

  private void sendToViewers(View view, Links links) {
    int[] viewerLinks = view.viewerLinks();
    if (viewerLinks.length > 0) {
      long bytes = cells.get(view.player()).stream().mapToLong(cell -> group(cell).bytes()).sum();
      for (int link : viewerLinks) {
        links.down(link, view.viewers(link) * bytes);
      }
    }
  }

  /** A viewer changes all its cells with its view, and refreshes them all by one timer. */
  private void chargeViewersReports(Viewers viewers, int second, Links links) {
    Refreshes refreshes = joins.refreshes();
    for (int viewer = 0; viewer < viewers.count(); viewer++) {
      int view = viewers.view(viewer);
      int ageS = second - viewers.joinedS(viewer);
      long messages = refreshes.due(ageS) * cellCount[view];
      if (ageS > 0) {
        messages += enteredAndLeft[view];
      } else if (viewers.formerView(viewer) != Viewers.NO_VIEW) {
        messages += cellCountBefore[viewers.formerView(viewer)];
      }
      joins.report(viewers.link(viewer), messages, links);
    }
  }

  /** Charges a group's second, readies it for the next, and says whether it still has a member. */
  private boolean send(Group group, int second, Links links) {
    BitSet now = group.linksNow;
    if (!now.equals(group.linksBefore)) {
      joins.change(group.tree, now.stream().toArray(), second, links);
      group.linksBefore.clear();
      group.linksBefore.or(now);
    }
    joins.keep(group.tree, second, links);
    long bytes = group.bytes();
    if (bytes > 0) {
      for (int link = now.nextSetBit(firstLink); link >= 0; link = now.nextSetBit(link + 1)) {
        links.down(link, bytes);
      }
    }
    now.clear();
    group.views = 0;
    group.occupants = 0;
    return !group.linksBefore.isEmpty();
  }
}
