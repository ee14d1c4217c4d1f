package org.stormtrace.mapdata.positions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One player's events in telemetry, which say what it does at each of its positions. */
final class TelemetryPlayer {
  /** Nobody is in the air for longer, so after this time a landing's event must be missing. */
  private static final double MAX_AIR_S = 240;

  enum Change {
    BOARDS,
    JUMPS,
    LANDS,
    GETS_IN,
    GETS_OUT
  }

  private record Event(Change change, Fix at) {}

  final Trail trail;
  private final List<Event> events = new ArrayList<>();

  TelemetryPlayer(String name) {
    trail = new Trail(name);
  }

  void add(Change change, Fix at) {
    events.add(new Event(change, at));
  }

  boolean does(Change change) {
    return events.stream().anyMatch(event -> event.change() == change);
  }

  /**
   * Puts the trail in order, and notes the jump and the landing. What the events leave open stays
   * null, for the movement to tell.
   *
   * @param startS when the aircraft set off; NaN if the file lacks that
   */
  void label(double startS, boolean tellsLandings) {
    events.sort(Comparator.comparingDouble(event -> event.at().timeS()));
    events.removeIf(event -> event.change() != Change.BOARDS && event.at().timeS() < startS);
    trail.fixes.removeIf(fix -> fix.xM() == 0 && fix.yM() == 0);
    trail.fixes.sort(Comparator.comparingDouble(Fix::timeS));
    if (trail.fixes.isEmpty()) {
      return;
    }
    Fix jump = first(Change.JUMPS, Double.NEGATIVE_INFINITY);
    trail.jumpS = jump == null ? Double.NaN : jump.timeS();
    trail.landing = first(Change.LANDS, jump == null ? Double.NEGATIVE_INFINITY : jump.timeS());
    boolean landingIsTold =
        trail.landing != null || (tellsLandings && trail.last().timeS() - trail.jumpS < MAX_AIR_S);
    List<Fix> labelled = new ArrayList<>();
    PlayerMode doing = null;
    int next = 0;
    double beforeS = Double.NaN;
    for (Fix fix : trail.fixes) {
      for (; next < events.size() && events.get(next).at().timeS() <= fix.timeS(); next++) {
        doing = after(events.get(next).change(), doing, jump != null, landingIsTold);
      }
      if (fix.timeS() - beforeS != 0) {
        labelled.add(fix.as(of(fix, doing, startS)));
      }
      beforeS = fix.timeS();
    }
    trail.fixes = labelled;
  }

  private @Nullable PlayerMode of(Fix fix, @Nullable PlayerMode byEvents, double startS) {
    if (fix.timeS() < startS) {
      return PlayerMode.LOBBY;
    }
    if (fix.doing() != null) {
      return fix.doing();
    }
    return byEvents == null && fix.timeS() < trail.jumpS ? PlayerMode.BUS : byEvents;
  }

  private static @Nullable PlayerMode after(
      Change change, @Nullable PlayerMode before, boolean jumpIsTold, boolean landingIsTold) {
    return switch (change) {
      case BOARDS -> jumpIsTold ? PlayerMode.BUS : null;
      case JUMPS -> landingIsTold ? PlayerMode.AIR : null;
      case LANDS -> PlayerMode.GROUND;
      case GETS_IN -> PlayerMode.VEHICLE;
      case GETS_OUT -> before == PlayerMode.VEHICLE ? PlayerMode.GROUND : before;
    };
  }

  private @Nullable Fix first(Change change, double fromS) {
    return events.stream()
        .filter(event -> event.change() == change && event.at().timeS() >= fromS)
        .map(Event::at)
        .findFirst()
        .orElse(null);
  }
}
