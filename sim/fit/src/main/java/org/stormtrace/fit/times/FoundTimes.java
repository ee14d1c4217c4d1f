package org.stormtrace.fit.times;

import java.util.EnumSet;
import java.util.OptionalDouble;
import java.util.Set;
import org.stormtrace.capture.conversation.Conversation;

/**
 * A match's times as they were found, which may contradict each other. They are checked in a step
 * of their own, so that the user can first be told which ones were estimated.
 *
 * @param deathS empty if the player lives to the end
 * @param estimated those that had to be estimated from the packets
 */
public record FoundTimes(double startS, OptionalDouble deathS, double endS, Set<Event> estimated) {
  public enum Event {
    START,
    DEATH,
    END
  }

  public FoundTimes {
    estimated = Set.copyOf(estimated);
  }

  /** Takes each time as it was given, or else from the game-state log, or else by estimate. */
  public static FoundTimes in(Conversation packets, GivenTimes given) {
    TimeEstimates estimates = new TimeEstimates(packets);
    GameStateLog log =
        given.gameStateLog() == null ? null : GameStateLog.read(given.gameStateLog(), packets);
    Set<Event> estimated = EnumSet.noneOf(Event.class);

    OptionalDouble knownStartS =
        given.startS().isPresent() || log == null ? given.startS() : log.startS();
    double startS = knownStartS.orElseGet(estimates::startS);
    if (knownStartS.isEmpty()) {
      estimated.add(Event.START);
    }

    OptionalDouble knownEndS =
        given.endS().isPresent() || log == null ? given.endS() : log.endS(startS);
    double endS = Math.min(MatchTimes.lengthS(packets), knownEndS.orElseGet(estimates::endS));
    if (knownEndS.isEmpty()) {
      estimated.add(Event.END);
    }

    OptionalDouble deathS;
    if (given.survives() || given.deathS().isPresent()) {
      deathS = given.deathS();
    } else if (log != null) {
      // A log without a death says that the player lived.
      deathS = log.deathS(startS).stream().filter(timeS -> timeS <= endS).findFirst();
    } else {
      deathS = estimates.deathS(startS, endS);
      estimated.add(Event.DEATH);
    }
    return new FoundTimes(startS, deathS, endS, estimated);
  }

  /** Refuses times that are out of order. */
  public MatchTimes checked() {
    return new MatchTimes(startS, deathS, endS);
  }
}
