package org.stormtrace.fit.times;

import java.util.OptionalDouble;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.capture.conversation.Conversation;

/**
 * Where a match lies in a conversation, in seconds after its first packet.
 *
 * @param startS the bus doors open
 * @param deathS the player is eliminated; empty if it lives to the end
 * @param endS the last elimination
 */
public record MatchTimes(double startS, OptionalDouble deathS, double endS) {
  /** Longer than any match; it bounds the tables that have a row for each second. */
  static final int MAX_S = 86_400;

  public MatchTimes {
    if (!(startS >= 0 && startS < endS)) {
      throw new BadInputException(
          ("the match must start at 0 s or later, and before its end, but starts at %s and"
                  + " ends at %s")
              .formatted(text(startS), text(endS)));
    }
    if (deathS.isPresent() && !(deathS.getAsDouble() > startS && deathS.getAsDouble() <= endS)) {
      throw new BadInputException(
          "the death at %s is not within the match, from %s to %s"
              .formatted(text(deathS.getAsDouble()), text(startS), text(endS)));
    }
  }

  /** A time as messages show it. */
  public static String text(double seconds) {
    return Numbers.text(Numbers.round(seconds, 1)) + " s";
  }

  /** The time from a conversation's first packet to its last. */
  public static double lengthS(Conversation packets) {
    double lengthS =
        packets.size() == 0 ? 0 : (packets.timeUs(packets.size() - 1) - packets.timeUs(0)) / 1e6;
    if (lengthS > MAX_S) {
      throw new BadInputException(
          "the capture lasts %s, more than the limit of a day; cut it to one match"
              .formatted(text(lengthS)));
    }
    return lengthS;
  }
}
