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
  /** One cell's group in the current second, and in those within the {@link LeaveDelay}. */
  static final class Group {
    final Recent<BitSet> views;
    final BitSet occupants = new BitSet();

    /** They leave out the links of viewers, which go by the view. */
    private final Recent<BitSet> links;

    private final SoftState tree;
    private BitSet linksBefore = new BitSet();
    private int lastMemberS;

    private Group(Refreshes refreshes, int pastS) {
      views = new Recent<>(pastS, new BitSet());
      links = new Recent<>(pastS, new BitSet());
      tree = new SoftState(refreshes);
      advance();
    }

    private void advance() {
      views.advance(new BitSet());
      links.advance(new BitSet());
      occupants.clear();
    }

    /** A player who is alone in a cell that no other view touches has nobody to tell. */
    boolean isSent() {
      return !occupants.isEmpty() && views.now().cardinality() > 1;
    }

    /**
     * The links to the members of this second and of {@code pastS} before, without viewers' own.
     */
    BitSet linksWithin(int pastS) {
      BitSet all = new BitSet();
      for (int agoS = 0; agoS <= pastS; agoS++) {
        all.or(links.ago(agoS));
      }
      return all;
    }
  }

  private final List<Track> tracks;
  private final Routes routes;
  private final Grid grid;
  private final Joins joins;
  private final int pastS;
  private final Map<Cell, Group> groups = new LinkedHashMap<>();

  // By view.
  private final BitSet[] sharedLinks;
  private final List<List<Cell>> cells;
  private final int[] cellCount;
  private final int[] cellCountBefore;
  private final int[] entered;
  private final int[] left;

  CellMembers(DeliveryScheme.Context match) {
    this.tracks = match.record().tracks();
    this.routes = match.routes();
    this.grid = new Grid(StudySettings.of(match).interest());
    this.joins = new Joins(match);
    this.pastS = LeaveDelay.of(match).longestPastS();
    sharedLinks = new BitSet[tracks.size()];
    cells = new ArrayList<>(Collections.nCopies(tracks.size(), List.of()));
    cellCount = new int[tracks.size()];
    cellCountBefore = new int[tracks.size()];
    entered = new int[tracks.size()];
    left = new int[tracks.size()];
  }

  /** Moves on to a second, and sends its joins, refreshes and leaves. */
  void advance(TrafficSecond second, ControlMessages messages) {
    groups.values().forEach(Group::advance);
    for (View view : second.views()) {
      subscribe(view, second.index());
    }
    sendViewersReports(second.viewers(), second.index(), messages);
    groups.values().removeIf(group -> !keep(group, second.index(), messages));
  }

  /** Those that have had a member within the leave delay. */
  Collection<Group> groups() {
    return groups.values();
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
    entered[player] = countNew(cells.set(player, now), now);
    left[player] = cellCount[player] + entered[player] - now.size();
    cellCountBefore[player] = cellCount[player];
    cellCount[player] = now.size();
    for (Cell cell : now) {
      Group group = group(cell);
      group.links.now().or(sharedLinks[player]);
      group.views.now().set(player);
    }
    if (isAlive) {
      group(grid.cellOf(track, second)).occupants.set(player);
    }
  }

  private static int countNew(List<Cell> before, List<Cell> now) {
    if (before.equals(now)) {
      return 0;
    }
    Set<Cell> either = new HashSet<>(before);
    either.addAll(now);
    return either.size() - before.size();
  }

  private Group group(Cell cell) {
    return groups.computeIfAbsent(cell, unused -> new Group(joins.refreshes(), pastS));
  }

  /** A viewer changes all its cells with its view, and refreshes them all by one timer. */
  private void sendViewersReports(Viewers viewers, int second, ControlMessages messages) {
    Refreshes refreshes = joins.refreshes();
    // Viewers that share a link have successive numbers, and their messages are summed first.
    for (int viewer = 0; viewer < viewers.count(); ) {
      int link = messages.linkOfViewer(viewer);
      long due = 0;
      long joined = 0;
      long leaves = 0;
      for (; viewer < viewers.count() && messages.linkOfViewer(viewer) == link; viewer++) {
        int view = viewers.view(viewer);
        int ageS = second - viewers.joinedS(viewer);
        due += refreshes.due(ageS) * cellCount[view];
        if (ageS > 0) {
          due += entered[view];
          joined += entered[view];
          leaves += left[view];
        } else {
          int former = viewers.formerView(viewer);
          joined += cellCount[view];
          leaves += former == Viewers.NO_VIEW ? 0 : cellCountBefore[former];
        }
      }
      joins.report(link, due, joined, leaves, messages);
    }
  }

  /** Sends a group's messages, and says whether it has had a member within the leave delay. */
  private boolean keep(Group group, int second, ControlMessages messages) {
    BitSet links = group.links.now();
    if (!links.equals(group.linksBefore)) {
      joins.change(group.tree, links.stream().toArray(), second, messages);
      group.linksBefore = links;
    }
    joins.keep(group.tree, second, messages);
    if (!links.isEmpty()) {
      group.lastMemberS = second;
    }
    return second - group.lastMemberS <= pastS;
  }
}
