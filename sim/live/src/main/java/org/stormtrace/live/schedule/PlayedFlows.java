package org.stormtrace.live.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Words;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.background.Protocol;

/**
 * The flows of a run. A player's flow has the player's number, and the background's flows follow.
 */
public final class PlayedFlows {
  /** Each flow needs a socket. */
  public static final int MAX_FLOWS = 16_000;

  /** One client's session in another game, with the time of its first packet in the stretch. */
  public record BackgroundFlow(int source, int flow, long firstUs) {}

  private final int players;
  private final List<BackgroundFlow> background = new ArrayList<>();
  private final Map<Long, Integer> numbers = new HashMap<>();

  /** Finds the background's flows in a stretch of a match, and refuses any that uses TCP. */
  public PlayedFlows(MatchTrace match, LiveSettings settings) {
    players = match.record().players();
    try (BackgroundPackets packets = match.background().packets()) {
      while (packets.next() && packets.timeUs() < settings.toUs()) {
        if (packets.protocol() == Protocol.TCP) {
          throw new BadInputException(
              "the background source %s uses TCP, whose packets depend on what the network does to them, so they cannot be replayed; make the match without that source"
                  .formatted(
                      Names.quote(match.background().services().get(packets.source()).name())));
        }
        if (packets.timeUs() >= settings.fromUs()
            && numbers.putIfAbsent(key(packets), count()) == null) {
          background.add(new BackgroundFlow(packets.source(), packets.flow(), packets.timeUs()));
        }
        if (count() > MAX_FLOWS) {
          throw new BadInputException(
              "the players and the background have over %s flows, which is the limit; play a shorter stretch"
                  .formatted(Words.grouped(MAX_FLOWS)));
        }
      }
    }
  }

  private static long key(BackgroundPackets packet) {
    return (long) packet.source() << Integer.SIZE | packet.flow();
  }

  public int players() {
    return players;
  }

  public int count() {
    return players + background.size();
  }

  /** The flow of a packet of the stretch. */
  int numberOf(BackgroundPackets packet) {
    return requireNonNull(numbers.get(key(packet)));
  }

  /** For a flow from {@link #players} on. They are in the order of their first packets. */
  public BackgroundFlow background(int flow) {
    return background.get(flow - players);
  }
}
