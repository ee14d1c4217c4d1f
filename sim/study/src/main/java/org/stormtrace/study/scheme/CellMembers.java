package org.stormtrace.study.scheme;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.TrafficSecond;
import org.stormtrace.study.View;
import org.stormtrace.study.Viewers;
import org.stormtrace.study.area.Grid;
import org.stormtrace.study.area.Grid.Cell;
import org.stormtrace.study.cost.ControlMessages;
import org.stormtrace.study.cost.Refreshes;
import org.stormtrace.study.cost.SoftState;
import org.stormtrace.world.Track;

/**
 * Keeps a group for each cell of the grid, with its control messages. All who get a view are in the
 * groups of the cells that its radius touches, occupied or not, since a client cannot know where
 * others will turn up.
 */
final class CellMembers {
  /** One cell's group in the current second. */
  static final class Group {
    /** They leave out the links of viewers, which go by the view. */
    final BitSet links = new BitSet();

    final BitSet views = new BitSet();
    final BitSet occupants = new BitSet();
    private final BitSet linksBefore = new BitSet();
    private final SoftState tree;

    private Group(Refreshes refreshes) {
      tree = new SoftState(refreshes);
    }

    /** A player who is alone in a cell that no other view touches has nobody to tell. */
    boolean isSent() {
      return !occupants.isEmpty() && views.cardinality() > 1;
    }
  }

  private final List<Track> tracks;
  private final Routes routes;
  private final Grid grid;
  private final Joins joins;
  private final Map<Cell, Group> groups = new LinkedHashMap<>();

  // By view.
  private final BitSet[] sharedLinks;
  private final List<List<Cell>> cells;
  private final int[] cellCount;
  private final int[] cellCountBefore;
  private final int[] enteredAndLeft;

  CellMembers(DeliveryScheme.Context match) {
    this.tracks = match.record().tracks();
    this.routes = match.routes();
    this.grid = new Grid(StudySettings.of(match).interest());
    this.joins = new Joins(match);
    sharedLinks = new BitSet[tracks.size()];
    cells = new ArrayList<>(Collections.nCopies(tracks.size(), List.of()));
    cellCount = new int[tracks.size()];
    cellCountBefore = new int[tracks.size()];
    enteredAndLeft = new int[tracks.size()];
  }

  /** Moves on to a second, and sends its joins, refreshes and leaves. */
  void advance(TrafficSecond second, ControlMessages messages) {
    for (Group group : groups.values()) {
      group.links.clear();
      group.views.clear();
      group.occupants.clear();
    }
    for (View view : second.views()) {
      subscribe(view, second.index());
    }
    sendViewersReports(second.viewers(), second.index(), messages);
    groups.values().removeIf(group -> !keep(group, second.index(), messages));
  }

  /** Those that have a member. */
  Collection<Group> groups() {
    return groups.values();
  }

  /** Those that a view touches. */
  Stream<Group> groupsOf(int view) {
    return cells.get(view).stream().map(this::group);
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
      group.links.or(sharedLinks[player]);
      group.views.set(player);
    }
    if (isAlive) {
      group(grid.cellOf(track, second)).occupants.set(player);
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
    return groups.computeIfAbsent(cell, unused -> new Group(joins.refreshes()));
  }

  /** A viewer changes all its cells with its view, and refreshes them all by one timer. */
  private void sendViewersReports(Viewers viewers, int second, ControlMessages messages) {
    Refreshes refreshes = joins.refreshes();
    for (int viewer = 0; viewer < viewers.count(); viewer++) {
      int view = viewers.view(viewer);
      int ageS = second - viewers.joinedS(viewer);
      long count = refreshes.due(ageS) * cellCount[view];
      if (ageS > 0) {
        count += enteredAndLeft[view];
      } else if (viewers.formerView(viewer) != Viewers.NO_VIEW) {
        count += cellCountBefore[viewers.formerView(viewer)];
      }
      joins.report(viewer, count, messages);
    }
  }

  /** Sends a group's messages, and says whether it still has a member. */
  private boolean keep(Group group, int second, ControlMessages messages) {
    if (!group.links.equals(group.linksBefore)) {
      joins.change(group.tree, group.links.stream().toArray(), second, messages);
      group.linksBefore.clear();
      group.linksBefore.or(group.links);
    }
    joins.keep(group.tree, second, messages);
    return !group.links.isEmpty();
  }
}
