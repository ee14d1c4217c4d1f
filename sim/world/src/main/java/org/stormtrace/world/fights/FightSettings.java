package org.stormtrace.world.fights;

import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.UnusedIf;
import org.stormtrace.world.Contestant;

/** The figures of the rule {@code fights} that no recording shows, and that are not fitted. */
public record FightSettings(
    @About(
            "Under the rule 'fights', nobody notices, fights or eliminates an opponent beyond this."
                + " [ours]")
        double maxRangeM,
    @About(
            "The rate at which two opponents notice each other halves with each such distance."
                + " [ours]")
        double noticeHalvingM,
    @About(
            "Multiplies the model's fitted rates of noticing; 2 makes a more aggressive lobby."
                + " [ours]")
        double noticeFactor,
    @About("Share of the fights that run their course and still end with no winner. [ours]")
        double partingShare,
    @About("Health, of 100, that a second inside the storm's edge gives back. [ours]")
        double healPerS,
    @About("Time for which a mate must be beside a knocked player to revive it. [ours]")
        @UnusedIf("team_size=1")
        int reviveS) {
  public static final FightSettings DEFAULTS = new FightSettings(250, 35, 1, 0.25, 0.5, 10);

  public FightSettings {
    Check.range("max_range_m", maxRangeM, 1, 100_000);
    Check.range("notice_halving_m", noticeHalvingM, 1, 100_000);
    Check.range("notice_factor", noticeFactor, 0, 1000);
    Check.range("parting_share", partingShare, 0, 0.99);
    Check.range("heal_per_s", healPerS, 0, 100);
    Check.range("revive_s", reviveS, 1, 3600);
  }

  boolean inRange(Contestant one, Contestant other) {
    return one.spot().distanceM(other.spot()) <= maxRangeM;
  }
}
