package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Track;

/**
 * The area schemes of docs/models/schemes.md, done slowly: every cell, tick and link on its own.
 */
final class AreaReference {
  /** Players stay within this many metres of the map's corner. */
  static final int SPAN_M = 400;

  private record Cell(long column, long row) {}

  /** The payload of one player's updates in a second. */
  final long updateBytes;

  private final Hosts hosts;
  private final MatchRecord record;
  private final Knobs knobs;
  private final long radiusMm;
  private final long cellMm;
  private final int ticks;

  /** By second, then by view. */
  private final List<List<Set<Cell>>> touched = new ArrayList<>();

  AreaReference(SmallMatch match, Hosts hosts, Knobs knobs) {
    this.hosts = hosts;
    this.record = match.record();
    this.knobs = knobs;
    radiusMm = 1000L * knobs.whole("interest.radius_m");
    cellMm = 1000L * knobs.whole("interest.cell_m");
    ticks = knobs.whole("interest.tick_hz");
    long payload =
        match.table().stream()
            .filter(packet -> packet.view() == packet.player())
            .mapToLong(
                packet ->
                    (long) packet.payloadBytes()
                        * hosts.receivers(packet.view(), packet.second()).size())
            .sum();
    long needed = 0;
    for (int second = 0; second < record.durationS(); second++) {
      int now = second;
      touched.add(
          IntStream.range(0, record.players()).mapToObj(view -> cellsOf(view, now)).toList());
      for (int view : living(second)) {
        for (int other : living(second)) {
          Track track = record.tracks().get(other);
          if (other != view && isNear(view, second, track.xMm(second), track.yMm(second))) {
            needed += hosts.receivers(view, second).size();
          }
        }
      }
    }
    double share = Double.parseDouble(knobs.text("interest.nearby_share"));
    updateBytes = needed == 0 ? 0 : (long) Math.ceil(share * (double) payload / (double) needed);
  }

  /** Charges the updates, and the joins and leaves of the cells' groups. */
  void charge(boolean isPublished, Ledger ledger) {
    Set<Cell> all = new HashSet<>();
    touched.forEach(views -> views.forEach(all::addAll));
    for (Cell cell : all) {
      List<Set<Integer>> trees =
          IntStream.range(0, record.durationS())
              .mapToObj(second -> hosts.links(members(cell, second)))
              .toList();
      for (int second = 0; second < record.durationS(); second++) {
        send(cell, second, trees, isPublished, ledger);
      }
      for (int link = 2; link < hosts.nodes(); link++) {
        int here = link;
        if (!hosts.isViewer(link)) {
          ledger.keepInGroup(link, second -> trees.get(second).contains(here), knobs);
        }
      }
    }
    for (int viewer = 0; viewer < knobs.whole("audience.viewers"); viewer++) {
      chargeReports(record.players() + viewer, ledger);
    }
    for (int second = 0; isPublished && second < record.durationS(); second++) {
      for (int player : living(second)) {
        for (int tick = 0; tick < ticks; tick++) {
          ledger.up(hosts.path(player), second, ofTick(updateBytes, tick));
        }
      }
    }
  }

  private void send(
      Cell cell, int second, List<Set<Integer>> trees, boolean isPublished, Ledger ledger) {
    List<Integer> occupants =
        living(second).stream()
            .filter(
                player -> {
                  Track track = record.tracks().get(player);
                  return cell.equals(
                      new Cell(
                          Math.floorDiv(track.xMm(second), cellMm),
                          Math.floorDiv(track.yMm(second), cellMm)));
                })
            .toList();
    boolean othersNeedIt =
        living(second).stream()
            .filter(view -> touched.get(second).get(view).contains(cell))
            .anyMatch(view -> occupants.stream().anyMatch(occupant -> !occupant.equals(view)));
    for (int tick = 0; othersNeedIt && tick < ticks; tick++) {
      Set<Integer> tree = treeAt(trees::get, second, tick, knobs);
      if (isPublished) {
        tree.remove(1);
        ledger.down(tree, second, occupants.size() * ofTick(updateBytes, tick));
      } else {
        ledger.down(tree, second, ofTick(occupants.size() * updateBytes, tick));
      }
    }
  }

  /** The links of a cell's trees in this second, and in those whose members still get a tick. */
  static Set<Integer> treeAt(IntFunction<Set<Integer>> trees, int second, int tick, Knobs knobs) {
    long timeUs =
        second * SmallMatch.SECOND_US
            + tick * SmallMatch.SECOND_US / knobs.whole("interest.tick_hz");
    Set<Integer> links = new TreeSet<>();
    for (int earlier = second; Reference.isHeard(earlier, timeUs, knobs); earlier--) {
      links.addAll(trees.apply(earlier));
    }
    return links;
  }

  /** One tick's frames, where a second's payload is spread evenly over the ticks. */
  private long ofTick(long payloadBytes, int tick) {
    long bytes = payloadBytes * (tick + 1) / ticks - payloadBytes * tick / ticks;
    for (double left = (double) payloadBytes / ticks; left > 0; left -= 1472) {
      bytes += 42;
    }
    return bytes;
  }

  private void chargeReports(int host, Ledger ledger) {
    Set<Cell> before = Set.of();
    int viewBefore = -1;
    long timerUs = 0;
    for (int second = 0; second < record.durationS(); second++) {
      int now = second;
      int view =
          living(second).stream()
              .filter(each -> hosts.receivers(each, now).contains(host))
              .findFirst()
              .orElseThrow();
      Set<Cell> cells = touched.get(second).get(view);
      Set<Cell> kept = new HashSet<>(view == viewBefore ? before : Set.of());
      kept.retainAll(cells);
      long periodUs = knobs.micros("multicast.refresh_s");
      timerUs = view == viewBefore ? timerUs : second * SmallMatch.SECOND_US + periodUs;
      int refreshes = 0;
      for (; timerUs / SmallMatch.SECOND_US == second; timerUs += periodUs) {
        refreshes += cells.size();
      }
      ledger.report(
          hosts.node(host),
          second,
          refreshes,
          cells.size() - kept.size(),
          before.size() - kept.size(),
          knobs);
      before = cells;
      viewBefore = view;
    }
  }

  private Set<Integer> members(Cell cell, int second) {
    Set<Integer> members = new TreeSet<>();
    living(second).stream()
        .filter(view -> touched.get(second).get(view).contains(cell))
        .forEach(view -> members.addAll(hosts.receivers(view, second)));
    return members;
  }

  private Set<Cell> cellsOf(int view, int second) {
    Set<Cell> cells = new HashSet<>();
    Track track = record.tracks().get(view);
    long reach = (SPAN_M * 1000L + radiusMm) / cellMm + 2;
    for (long column = -reach; column <= reach && second < track.lastSecond(); column++) {
      for (long row = -reach; row <= reach; row++) {
        long nearestX =
            Math.max(column * cellMm, Math.min((column + 1) * cellMm - 1, track.xMm(second)));
        long nearestY = Math.max(row * cellMm, Math.min((row + 1) * cellMm - 1, track.yMm(second)));
        if (isNear(view, second, nearestX, nearestY)) {
          cells.add(new Cell(column, row));
        }
      }
    }
    return cells;
  }

  private boolean isNear(int view, int second, long xMm, long yMm) {
    Track track = record.tracks().get(view);
    return Math.hypot((double) (track.xMm(second) - xMm), (double) (track.yMm(second) - yMm))
        <= (double) radiusMm;
  }

  private List<Integer> living(int second) {
    return IntStream.range(0, record.players())
        .filter(player -> second < record.tracks().get(player).lastSecond())
        .boxed()
        .toList();
  }
}
