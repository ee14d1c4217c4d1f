package org.stormtrace.study.area;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.base.text.Numbers;

/** Areas of interest. No data says which bytes nearby players share, so all of this is assumed. */
public record InterestSettings(
    @About("A view needs the updates of the other players within this distance. [ours]")
        @UnusedIf(InterestSettings.NO_NEIGHBOURS)
        double radiusM,
    @About("Side of the square cells by which updates are grouped. [ours]")
        @UnusedIf("study.interest.nearby_share=0")
        double cellM,
    @About("The share of a match's down payload that is such updates, from 0 to 1. [ours]")
        double nearbyShare,
    @About(
            "Updates of each player in a second. With null it is the match's own tick rate, to the"
                + " nearest whole number.")
        @UnusedIf("study.interest.nearby_share=0")
        OptionalInt tickHz) {
  /** A study of latency needs the radius even then, to tell who needs whose updates. */
  public static final String NO_NEIGHBOURS =
      "while study.interest.nearby_share is 0 and study.latency is false";

  public static final InterestSettings DEFAULTS =
      new InterestSettings(250, 125, 0.5, OptionalInt.empty());

  /** A view then touches some 2,000 cells. */
  private static final int MAX_CELLS_A_RADIUS = 25;

  public InterestSettings {
    Check.range("radius_m", radiusM, 1, 100_000);
    Check.range("cell_m", cellM, 1, 100_000);
    Check.that(
        radiusM <= MAX_CELLS_A_RADIUS * cellM,
        "cell_m",
        "must be at least %s, since radius_m may span at most %s cells"
            .formatted(Numbers.text(radiusM / MAX_CELLS_A_RADIUS), MAX_CELLS_A_RADIUS));
    Check.range("nearby_share", nearbyShare, 0, 1);
    tickHz.ifPresent(hz -> Check.range("tick_hz", hz, 1, 1000));
  }

  /** The updates of each player in a second; empty if neither the setting nor the match says. */
  public OptionalInt updatesPerS(OptionalDouble matchTickHz) {
    return tickHz.isPresent() ? tickHz : wholeTicks(matchTickHz);
  }

  /** Schemes work a second at a time, so they need a whole number of ticks in each. */
  public static OptionalInt wholeTicks(OptionalDouble tickHz) {
    return tickHz.stream().mapToInt(hz -> (int) Math.max(1, Math.round(hz))).findFirst();
  }

  /** Tracks are in whole millimetres, which makes every comparison of distances exact. */
  long radiusMm() {
    return Math.round(radiusM * 1000);
  }

  long cellMm() {
    return Math.round(cellM * 1000);
  }
}
