package org.stormtrace.world.spectators;

import java.util.OptionalInt;
import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Check;

/** What eliminated players do. */
public record SpectatorSettings(
    @About(
            "Spectators leave this long after their elimination; with null they stay to the end."
                + " The paper's Figure 5 compares null and 5. [paper]")
        OptionalInt leaveAfterS) {

  public static final SpectatorSettings STAY = new SpectatorSettings(OptionalInt.empty());

  public SpectatorSettings {
    Check.range("leave_after_s", leaveAfterS.orElse(0), 0, 1_000_000);
  }
}
