package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.traffic.Activity;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.PacketCollector;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.State;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.engine.MatchTraffic;
import org.stormtrace.traffic.paper.PaperTraffic;
import org.stormtrace.traffic.paper.TrafficSettings;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;
import org.stormtrace.world.spectators.SpectatorChains;
import org.stormtrace.world.spectators.SpectatorSettings;

/** A match whose packets a test has written down one by one. */
public record SmallMatch(MatchRecord record, List<Packet> table, Background background)
    implements MatchTrace {
  static final long SECOND_US = 1_000_000;

  /** A row of the packet table; an up packet has {@link PacketBatch#NO_VIEW} as view and number. */
  public record Packet(long timeUs, int player, int payloadBytes, int view, int seq) {
    int second() {
      return (int) (timeUs / SECOND_US);
    }

    boolean up() {
      return view == PacketBatch.NO_VIEW;
    }
  }

  /** A packet within one second. */
  public record Draw(int offsetUs, int payloadBytes) {}

  @Override
  public OptionalDouble tickHz() {
    return OptionalDouble.of(20);
  }

  public static Elimination kill(int timeS, int victim, int killer, int alive) {
    return new Elimination(timeS, victim, killer, 0, 0, alive, Elimination.Cause.FIGHT);
  }

  /** Each second, asks {@code down} for every living view and {@code up} for every client. */
  public static SmallMatch of(
      List<Elimination> kills,
      SpectatorSettings spectators,
      Supplier<List<Draw>> down,
      Supplier<List<Draw>> up) {
    int players = kills.size() + 1;
    List<Track> tracks = new ArrayList<>();
    for (int player = 0; player < players; player++) {
      Track.Builder track = new Track.Builder();
      while (track.seconds() <= lastSecond(kills, player)) {
        track.add(0, 0, Mode.GROUND);
      }
      tracks.add(track.build());
    }
    MatchRecord record =
        new MatchRecord(1000, List.of(), tracks, kills, List.of(), 1, List.of(), List.of());
    record = record.withSpectating(new SpectatorChains(spectators).assign(record, 0));
    List<Packet> table = new ArrayList<>();
    int[] nextSeq = new int[players];
    for (int second = 0; second < record.durationS(); second++) {
      long startUs = second * SECOND_US;
      for (int view = 0; view < players; view++) {
        List<Integer> receivers = receivers(record, view, second);
        if (receivers.isEmpty()) {
          continue;
        }
        for (Draw draw :
            down.get().stream().sorted(Comparator.comparingInt(Draw::offsetUs)).toList()) {
          int seq = nextSeq[view]++;
          for (int receiver : receivers) {
            table.add(
                new Packet(startUs + draw.offsetUs(), receiver, draw.payloadBytes(), view, seq));
          }
        }
        for (int receiver : receivers) {
          for (Draw draw : up.get()) {
            table.add(
                new Packet(
                    startUs + draw.offsetUs(),
                    receiver,
                    draw.payloadBytes(),
                    PacketBatch.NO_VIEW,
                    PacketBatch.NO_VIEW));
          }
        }
      }
    }
    table.sort(Comparator.comparingLong(Packet::timeUs));
    return new SmallMatch(record, List.copyOf(table), Background.none());
  }

  /** A match with the paper's traffic, and a fan-out gap. */
  static SmallMatch generated(MatchRecord record, int gapUs) {
    TrafficSettings settings =
        Binder.overlay(
            Documents.setting("test", "fanout_gap_us", "" + gapUs), TrafficSettings.PAPER);
    List<Packet> table = new ArrayList<>();
    MatchTraffic.generate(
        record,
        new PaperTraffic(settings),
        settings.encounterS(),
        new Seeds(1),
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            table.add(
                new Packet(
                    batch.timeUs(row),
                    batch.player(row),
                    batch.payloadBytes(row),
                    batch.view(row),
                    batch.viewSeq(row)));
          }
        });
    return new SmallMatch(record, table, Background.none());
  }

  private static int lastSecond(List<Elimination> kills, int player) {
    return kills.stream()
        .filter(kill -> kill.victim() == player)
        .findFirst()
        .orElse(kills.get(kills.size() - 1))
        .timeS();
  }

  /** The player, then its spectators; nobody once it is eliminated. */
  static List<Integer> receivers(MatchRecord record, int view, int second) {
    List<Integer> receivers = new ArrayList<>();
    if (second < record.tracks().get(view).lastSecond()) {
      receivers.add(view);
    }
    for (Spectating interval : record.spectating()) {
      if (interval.watched() == view && interval.fromS() <= second && second < interval.toS()) {
        receivers.add(interval.player());
      }
    }
    return receivers;
  }

  /** The same match with each player at x and y, in millimetres, by player and second. */
  SmallMatch at(BiFunction<Integer, Integer, int[]> placeMm) {
    List<Track> tracks = new ArrayList<>();
    for (int player = 0; player < record.players(); player++) {
      Track.Builder track = new Track.Builder();
      while (track.seconds() <= record.tracks().get(player).lastSecond()) {
        int[] place = placeMm.apply(player, track.seconds());
        track.add(place[0], place[1], Mode.GROUND);
      }
      tracks.add(track.build());
    }
    return new SmallMatch(
        new MatchRecord(
            1000,
            List.of(),
            tracks,
            record.eliminations(),
            record.spectating(),
            1,
            List.of(),
            List.of()),
        table,
        background);
  }

  /** The same match with a gap between a packet's copies, up to a change of their receivers. */
  SmallMatch withGap(int gapUs) {
    return retimed(
        packet -> {
          if (packet.up()) {
            return packet.timeUs();
          }
          List<Integer> receivers = receivers(record, packet.view(), packet.second());
          long timeUs = packet.timeUs() + (long) gapUs * receivers.indexOf(packet.player());
          int endS = packet.second() + 1;
          while (endS * SECOND_US <= timeUs
              && receivers(record, packet.view(), endS).equals(receivers)) {
            endS++;
          }
          return Math.min(timeUs, endS * SECOND_US - 1);
        });
  }

  private SmallMatch retimed(ToLongFunction<Packet> timeUs) {
    List<Packet> moved =
        table.stream()
            .map(
                row ->
                    new Packet(
                        timeUs.applyAsLong(row),
                        row.player(),
                        row.payloadBytes(),
                        row.view(),
                        row.seq()))
            .sorted(Comparator.comparingLong(Packet::timeUs))
            .toList();
    return new SmallMatch(record, moved, background);
  }

  SmallMatch with(Background other) {
    return new SmallMatch(record, table, other);
  }

  @Override
  public long seed() {
    return 1;
  }

  @Override
  public int index() {
    return 0;
  }

  @Override
  public boolean hasPackets() {
    return true;
  }

  @Override
  public void packets(PacketSink sink) {
    PacketCollector out = new PacketCollector(sink);
    for (Packet packet : table) {
      State state =
          packet.second() < record.tracks().get(packet.player()).lastSecond()
              ? State.PLAY
              : State.SPECTATE;
      out.add(
          packet.timeUs(),
          packet.player(),
          packet.payloadBytes(),
          state,
          isEncounter(packet) ? Activity.ENCOUNTER : Activity.NORMAL,
          packet.view(),
          packet.seq());
    }
    out.flush();
  }

  private boolean isEncounter(Packet packet) {
    int view = packet.up() ? packet.player() : packet.view();
    return record.fights().stream()
        .anyMatch(
            fight ->
                (fight.player() == view || fight.opponent() == view)
                    && fight.fromS() <= packet.second()
                    && packet.second() < fight.toS());
  }
}
