package org.stormtrace.world.spectators;

import java.util.Optional;
import java.util.OptionalInt;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Check;

/** What eliminated players do. */
public record SpectatorSettings(
    @About(
            "Whom they watch: {spectators.policy}, or a plug-in's name. With null it is the model's"
                + " own. [ours]")
        Optional<String> policy,
    @About(
            "Spectators leave this long after their elimination; with null they stay to the end."
                + " The paper's Figure 5 compares null and 5. [paper]")
        OptionalInt leaveAfterS) {

  public static final SpectatorSettings STAY = new SpectatorSettings(OptionalInt.empty());

  public SpectatorSettings {
    policy = policy.flatMap(Plugins::spelling);
    Check.range("leave_after_s", leaveAfterS.orElse(0), 0, 1_000_000);
  }

  public SpectatorSettings(OptionalInt leaveAfterS) {
    this(Optional.empty(), leaveAfterS);
  }
}
