package org.stormtrace.traffic.excerpt;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.world.MatchRecord;

/**
 * Chooses the packets of some clients over a stretch of match time.
 *
 * @param clients empty for all clients
 * @param fromUs inclusive
 * @param toUs exclusive; it may lie beyond the match's end, as {@link #NO_END_US} does
 */
public record Excerpt(Optional<ClientList> clients, long fromUs, long toUs) {
  public static final long NO_END_US = Long.MAX_VALUE;

  /** Every packet of a match. */
  public static final Excerpt WHOLE = new Excerpt(Optional.empty(), 0, NO_END_US);

  public Excerpt {
    if (fromUs < 0) {
      throw new Refusal(
          "the stretch starts at %s s, before the match".formatted(seconds(fromUs)),
          "%s must be 0 or later",
          Choice.FROM);
    }
    if (toUs <= fromUs) {
      throw new Refusal(
          "the stretch from %s s to %s s is empty".formatted(seconds(fromUs), seconds(toUs)),
          "%s must be later than %s",
          Choice.TO,
          Choice.FROM);
    }
  }

  public boolean contains(int player, long timeUs) {
    return timeUs >= fromUs && timeUs < toUs && hasClient(player);
  }

  public boolean hasClient(int player) {
    return clients.isEmpty() || clients.get().contains(player);
  }

  /** The chosen players of a match, in ascending order. */
  public IntStream playersIn(MatchRecord match) {
    return IntStream.range(0, match.players()).filter(this::hasClient);
  }

  /** Where the stretch ends in a match: at {@code toUs}, or at the match's end if that is first. */
  public long endUsIn(MatchRecord match) {
    return Math.min(toUs, match.durationS() * 1_000_000L);
  }

  /**
   * Refuses a client that the match lacks, and a stretch that starts at or after the match's end.
   *
   * @param place what the message calls the match, such as its bundle's folder
   */
  public void checkAgainst(MatchRecord match, String place) {
    int highest = clients.stream().flatMapToInt(ClientList::players).max().orElse(0);
    if (highest >= match.players()) {
      throw new Refusal(
          "%s: has no client %s, only 0 to %s".formatted(place, highest, match.players() - 1),
          "change %s",
          Choice.CLIENTS);
    }
    if (fromUs >= endUsIn(match)) {
      throw new Refusal(
          "%s: ends at %s s, so it has no packets from %s s on"
              .formatted(place, match.durationS(), seconds(fromUs)),
          "%s must be earlier",
          Choice.FROM);
    }
  }

  /** A time in seconds, with as many decimals as it needs. */
  public static String seconds(long timeUs) {
    return BigDecimal.valueOf(timeUs, 6).stripTrailingZeros().toPlainString();
  }
}
