package org.stormtrace.traffic.background.halo2;

import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.background.BackgroundOut;
import org.stormtrace.traffic.background.BackgroundSource;
import org.stormtrace.traffic.background.Ip;
import org.stormtrace.traffic.background.random.Draws;

/**
 * The consoles of one System Link game. Each client console is a flow.
 *
 * <p>We read the paper's sizes as IP lengths, so a payload is 28 bytes less. The server draws one
 * wait for a burst, and a length for each packet. The paper's "back to back" is taken to mean that
 * a packet follows when the previous packet has left the wire. Time 0 is the start of a game.
 * Between games, the waits stay the same and every IP length is 52.
 *
 * <p>The lengths come from the paper's Table 1, not from its linear equation 3, whose means for
 * clients differ by up to 4%.
 */
final class Halo2Run implements BackgroundSource.Run {
  private record Extreme(double location, double scale) {
    double draw(Draws draws) {
      return draws.extreme(location, scale);
    }
  }

  // The paper's Table 1. Lengths are IP bytes: by players on the client, and by players in all.
  private static final double CLIENT_GAP_US = 40_000;
  private static final double CLIENT_GAP_SD_US = 1_000;
  private static final Extreme SERVER_GAP_US = new Extreme(39_700, 1_900);
  private static final List<Extreme> CLIENT_BYTES =
      List.of(
          new Extreme(71.2, 5.7),
          new Extreme(86.9, 5.1),
          new Extreme(111.5, 7.7),
          new Extreme(127.7, 8.2));
  private static final List<Extreme> SERVER_BYTES =
      List.of(
          new Extreme(126.9, 20.4),
          new Extreme(146.7, 22.3),
          new Extreme(167.6, 25.1),
          new Extreme(180.5, 31.2),
          new Extreme(241.3, 31.6),
          new Extreme(236.4, 35.8),
          new Extreme(226.8, 26.2),
          new Extreme(249.8, 28.9),
          new Extreme(271.0, 33.0));

  private static final int LEAST_IP_BYTES = 52;
  private static final int STEP_BYTES = 8;

  /** Preamble, header, checksum and the gap between frames. */
  private static final int ETHERNET_BYTES = 38;

  private final long gameUs;
  private final long cycleUs;
  private final double linkMbitPerS;
  private final List<Client> clients = new ArrayList<>();
  private final Draws server;
  private final Extreme serverBytes;
  private long burstUs;

  Halo2Run(Halo2 settings, Seeds seeds) {
    gameUs = Math.round(settings.gameS() * 1e6);
    cycleUs = gameUs + Math.round(settings.betweenGamesS() * 1e6);
    linkMbitPerS = settings.linkMbitPerS();
    List<Integer> consoles = settings.consoles();
    for (int players : consoles.subList(1, consoles.size())) {
      clients.add(new Client(seeds.child(clients.size()), CLIENT_BYTES.get(players - 1)));
    }
    int total = consoles.stream().mapToInt(Integer::intValue).sum();
    serverBytes = SERVER_BYTES.get(total - Halo2.MIN_PLAYERS);
    server = new Draws(seeds.child("server"));
    burstUs = phaseUs(server);
  }

  @Override
  public void advanceTo(long untilUs, BackgroundOut out) {
    for (int flow = 0; flow < clients.size(); flow++) {
      Client client = clients.get(flow);
      while (client.nextUs < untilUs) {
        int ipBytes = ipBytes(client.nextUs, client.bytes, client.draws);
        out.udp(client.nextUs, flow, Direction.UP, ipBytes - Ip.UDP_HEADERS_BYTES);
        client.nextUs += Math.round(client.draws.normal(CLIENT_GAP_US, CLIENT_GAP_SD_US));
      }
    }
    while (burstUs < untilUs) {
      long sentBits = 0;
      for (int flow = 0; flow < clients.size(); flow++) {
        long timeUs = burstUs + Math.round(sentBits / linkMbitPerS);
        int ipBytes = ipBytes(timeUs, serverBytes, server);
        out.udp(timeUs, flow, Direction.DOWN, ipBytes - Ip.UDP_HEADERS_BYTES);
        sentBits += 8L * (ipBytes + ETHERNET_BYTES);
      }
      burstUs += Math.round(SERVER_GAP_US.draw(server));
    }
  }

  private int ipBytes(long timeUs, Extreme bytes, Draws draws) {
    if (timeUs % cycleUs >= gameUs) {
      return LEAST_IP_BYTES;
    }
    long steps = Math.max(0, Math.round((bytes.draw(draws) - LEAST_IP_BYTES) / STEP_BYTES));
    return (int) Math.min(Ip.MTU_BYTES, LEAST_IP_BYTES + STEP_BYTES * steps);
  }

  private static long phaseUs(Draws draws) {
    return (long) (draws.uniform() * CLIENT_GAP_US);
  }

  private static final class Client {
    final Draws draws;
    final Extreme bytes;
    long nextUs;

    Client(Seeds seeds, Extreme bytes) {
      this.draws = new Draws(seeds);
      this.bytes = bytes;
      this.nextUs = phaseUs(draws);
    }
  }
}
