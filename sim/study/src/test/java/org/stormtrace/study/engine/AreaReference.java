package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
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

  /** By second, then by view. */
  private final List<List<Set<Cell>>> touched = new ArrayList<>();

  AreaReference(SmallMatch match, Hosts hosts, Knobs knobs) {
    this.hosts = hosts;
    this.record = match.record();
    this.knobs = knobs;
    radiusMm = 1000L * knobs.whole("interest.radius_m");
    cellMm = 1000L * knobs.whole("interest.cell_m");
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
        send(cell, second, trees.get(second), isPublished, ledger);
      }
      for (int link = 2; link < hosts.nodes(); link++) {
        int here = link;
        int bytes =
            knobs.whole(hosts.isHost(link) ? "multicast.report_bytes" : "multicast.join_bytes");
        if (!hosts.isViewer(link)) {
          ledger.keepUp(
              link,
              second -> trees.get(second).contains(here),
              bytes,
              knobs.micros("multicast.refresh_s"),
              bytes);
        }
      }
    }
    for (int viewer = 0; viewer < knobs.whole("audience.viewers"); viewer++) {
      chargeReports(record.players() + viewer, ledger);
    }
    for (int second = 0; isPublished && second < record.durationS(); second++) {
      for (int player : living(second)) {
        ledger.up(hosts.path(player), second, ticked(updateBytes));
      }
    }
  }

  private void send(Cell cell, int second, Set<Integer> tree, boolean isPublished, Ledger ledger) {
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
    if (othersNeedIt && isPublished) {
      List<Integer> belowRendezvous = tree.stream().filter(link -> link != 1).toList();
      occupants.forEach(player -> ledger.down(belowRendezvous, second, ticked(updateBytes)));
    } else if (othersNeedIt) {
      ledger.down(tree, second, ticked(occupants.size() * updateBytes));
    }
  }

  private long ticked(long payloadBytes) {
    int ticks = knobs.whole("interest.tick_hz");
    long bytes = payloadBytes;
    for (int tick = 0; tick < ticks; tick++) {
      for (double left = (double) payloadBytes / ticks; left > 0; left -= 1472) {
        bytes += 42;
      }
    }
    return bytes;
  }

  private void chargeReports(int host, Ledger ledger) {
    List<Integer> link = List.of(hosts.node(host));
    int bytes = knobs.whole("multicast.report_bytes");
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
      for (Cell cell : before) {
        ledger.up(link, second, view != viewBefore || !cells.contains(cell) ? bytes : 0);
      }
      for (Cell cell : cells) {
        ledger.up(link, second, view == viewBefore && !before.contains(cell) ? bytes : 0);
      }
      timerUs = view == viewBefore ? timerUs : second * SmallMatch.SECOND_US;
      for (;
          timerUs / SmallMatch.SECOND_US == second;
          timerUs += knobs.micros("multicast.refresh_s")) {
        ledger.up(link, second, (long) cells.size() * bytes);
      }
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
