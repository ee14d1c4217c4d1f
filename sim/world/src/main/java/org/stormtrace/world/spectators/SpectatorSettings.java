package org.stormtrace.world.spectators;

import java.util.Optional;
import java.util.OptionalInt;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.UnusedIf;

/** What eliminated players do. */
public record SpectatorSettings(
    @About(
            "Whom they watch: {spectators.policy}, or a plug-in's name. With null it is the model's"
                + " own. [ours]")
        Optional<String> policy,
    @About(
            "The median time for which spectators stay once their team is out; with null they stay"
                + " to the end. The paper's Figure 5 compares null and 5. [paper]")
        @UnusedIf("spectators.stay_share=1")
        OptionalInt leaveAfterS,
    @About(
            "That time is log-normal, and this is the standard deviation of its natural logarithm."
                + " With 0 it is the same for all. [ours]")
        @UnusedIf({
          "spectators.leave_after_s=null",
          "spectators.stay_share=1",
          "spectators.leave_after_s=0"
        })
        double leaveSpread,
    @About("Share of spectators who stay to the end all the same. [ours]")
        @UnusedIf("spectators.leave_after_s=null")
        double stayShare) {

  public static final SpectatorSettings STAY = new SpectatorSettings(OptionalInt.empty());

  /** Most leave within a minute, as the streamers of the real rounds did. */
  public static final SpectatorSettings BRIEF =
      new SpectatorSettings(Optional.empty(), OptionalInt.of(20), 1, 0.1);

  public SpectatorSettings {
    policy = policy.flatMap(Plugins::spelling);
    Check.range("leave_after_s", leaveAfterS.orElse(0), 0, 1_000_000);
    Check.range("leave_spread", leaveSpread, 0, 10);
    Check.range("stay_share", stayShare, 0, 1);
  }

  /** Whether no spectator leaves before the end. */
  public boolean allStay() {
    return leaveAfterS.isEmpty() || stayShare == 1;
  }

  /** All leave after the same time, or all stay. */
  public SpectatorSettings(OptionalInt leaveAfterS) {
    this(Optional.empty(), leaveAfterS, 0, 0);
  }
}
