package org.stormtrace.report;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.bundle.store.StoredBundle;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;
import org.stormtrace.world.MatchRecord;

/**
 * A match's traffic by the second.
 *
 * @param clients by player; null for those that a page of a large match leaves out
 */
record TrafficView(List<Link> server, List<Link> background, List<@Nullable Client> clients) {
  private static final int MAX_CLIENTS = 500;

  /** Frames on the server's link. */
  @SuppressWarnings("ArrayRecordComponent") // Filled in place, and only ever written out.
  record Link(String label, long[] upBytes, long[] downBytes) {
    Link(String label, int seconds) {
      this(label, new long[seconds], new long[seconds]);
    }

    void add(int second, Direction direction, int bytes) {
      (direction == Direction.UP ? upBytes : downBytes)[second] += bytes;
    }
  }

  /** Packets and their payload. */
  @SuppressWarnings("ArrayRecordComponent")
  record Client(long[] upPackets, long[] upBytes, long[] downPackets, long[] downBytes) {
    Client(int seconds) {
      this(new long[seconds], new long[seconds], new long[seconds], new long[seconds]);
    }

    void add(int second, Direction direction, int bytes) {
      (direction == Direction.UP ? upPackets : downPackets)[second]++;
      (direction == Direction.UP ? upBytes : downBytes)[second] += bytes;
    }
  }

  static TrafficView of(StoredBundle bundle) {
    MatchRecord match = bundle.record();
    int seconds = match.durationS();
    int leaveAfterS = StudySettings.DEFAULTS.leaveAfterS();
    int[] teamOutS = teamOutS(match);
    SpectatorLabels labels = SpectatorLabels.of(bundle, leaveAfterS);
    Link simulated = new Link(labels.simulated(), seconds);
    Link early = new Link(labels.cutShort().orElse(""), seconds);
    @Nullable Client[] clients = clients(match);
    Overlap.ifCoreIsFree().stream(
        bundle::packets,
        batch -> {
          for (int row = 0; row < batch.size(); row++) {
            int second = (int) (batch.timeUs(row) / 1_000_000);
            int player = batch.player(row);
            Direction direction = batch.direction(row);
            int payloadBytes = batch.payloadBytes(row);
            simulated.add(second, direction, payloadBytes + PacketBatch.HEADER_BYTES);
            if (second < teamOutS[match.team(player)] + leaveAfterS) {
              early.add(second, direction, payloadBytes + PacketBatch.HEADER_BYTES);
            }
            Client client = clients[player];
            if (client != null) {
              client.add(second, direction, payloadBytes);
            }
          }
        });
    return new TrafficView(
        labels.cutShort().isPresent() ? List.of(simulated, early) : List.of(simulated),
        background(bundle.background(), seconds),
        Arrays.asList(clients));
  }

  /** The second in which each team's last player is out; for the winners, the match's last. */
  private static int[] teamOutS(MatchRecord match) {
    int[] outS = new int[match.team(match.players() - 1) + 1];
    for (int player = 0; player < match.players(); player++) {
      int team = match.team(player);
      outS[team] = Math.max(outS[team], match.tracks().get(player).lastSecond());
    }
    return outS;
  }

  /** The first players, the winners, and the one that the page selects at its start. */
  private static @Nullable Client[] clients(MatchRecord match) {
    @Nullable Client[] clients = new Client[match.players()];
    int selected = MatchPage.firstSelected(match);
    for (int player = 0; player < clients.length; player++) {
      boolean hasWon = match.team(player) == match.team(match.winner());
      if (player < MAX_CLIENTS || player == selected || hasWon) {
        clients[player] = new Client(match.durationS());
      }
    }
    return clients;
  }

  private static List<Link> background(Background background, int seconds) {
    List<Link> sources =
        background.services().stream().map(service -> new Link(service.name(), seconds)).toList();
    try (BackgroundPackets packets = background.packets()) {
      while (packets.next() && packets.timeUs() < seconds * 1_000_000L) {
        int second = (int) (packets.timeUs() / 1_000_000);
        sources.get(packets.source()).add(second, packets.direction(), packets.frameBytes());
      }
    }
    return sources;
  }
}
