package org.stormtrace.study.audience;

import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.UnusedIf;

/** The outside audience. No data says how such viewers choose, so all of this is assumed. */
public record AudienceSettings(
    @About("People outside the match who each get a living player's view; at most 1000000.")
        int viewers,
    @About(
            "A viewer picks the player who is k-th by kills in proportion to 1 / k^zipf. With 0 all"
                + " are alike. [ours]")
        @UnusedIf("study.audience.viewers=0")
        double zipf,
    @About("Mean of the exponential time after which a viewer picks again. [ours]")
        @UnusedIf("study.audience.viewers=0")
        double switchMeanS) {
  public static final AudienceSettings DEFAULTS = new AudienceSettings(0, 1, 60);

  public AudienceSettings {
    Check.range("viewers", viewers, 0, 1_000_000);
    Check.range("zipf", zipf, 0, 10);
    Check.range("switch_mean_s", switchMeanS, 1, 1_000_000);
  }
}
