package org.stormtrace.bundle.export.pcap;

import java.util.Arrays;
import java.util.Objects;
import org.stormtrace.bundle.exporter.Destination;
import org.stormtrace.bundle.exporter.PacketWriter;
import org.stormtrace.bundle.exporter.PlayerFiles;
import org.stormtrace.bundle.table.TextOut;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketBatch;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.background.BackgroundPackets;

/** Writes the server's capture, merged with the background, and on request each player's. */
final class MatchCaptures implements PacketWriter {
  // Wireshark takes random payloads for other protocols, but not zeros.
  private static final byte[] ZEROS = {};

  private final ServerCapture server;

  /** By player number, with null for a player outside the excerpt. */
  private final PcapFile[] players;

  private final BackgroundPackets background;
  private boolean backgroundWaits;

  MatchCaptures(MatchTrace trace, Destination to) {
    PcapSettings settings = to.settings(PcapSettings.class);
    int[] chosen = to.excerpt().playersIn(trace.record()).toArray();
    Background beside = trace.background();
    server = new ServerCapture(beside.services(), chosen, settings, to.folder());
    players = new PcapFile[settings.perPlayer() ? trace.record().players() : 0];
    if (settings.perPlayer()) {
      int bufferBytes = TextOut.shareOf(PlayerFiles.BUDGET_BYTES, chosen.length);
      for (int player : chosen) {
        String name = "pcap/" + PlayerFiles.name(player) + ".pcap";
        players[player] = new PcapFile(to.folder().create(name), settings, bufferBytes);
      }
    }
    background = beside.packets();
    backgroundWaits = background.next();
  }

  @Override
  public void accept(PacketBatch batch) {
    for (int row = 0; row < batch.size(); row++) {
      addBackgroundBefore(batch.timeUs(row));
      add(server.file(), batch, row);
      if (players.length > 0) {
        add(players[batch.player(row)], batch, row);
      }
    }
  }

  @Override
  public void finish() {
    addBackgroundBefore(Long.MAX_VALUE);
    background.close();
    server.finish();
    Arrays.stream(players).filter(Objects::nonNull).forEach(PcapFile::flush);
  }

  private void addBackgroundBefore(long timeUs) {
    for (; backgroundWaits && background.timeUs() < timeUs; backgroundWaits = background.next()) {
      server.add(background);
    }
  }

  private static void add(PcapFile file, PacketBatch batch, int row) {
    int port = Addresses.MATCH_SERVICE.serverPort();
    file.frame(batch.timeUs(row), Addresses.MATCH, port, batch.player(row), batch.direction(row))
        .udp(batch.payloadBytes(row), ZEROS);
  }
}
