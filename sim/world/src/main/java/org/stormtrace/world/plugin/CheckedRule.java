package org.stormtrace.world.plugin;

import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.EliminationRule;

/**
 * A user's elimination rule, which is named if it throws or never ends the match.
 *
 * @param closedS when the last eye has closed
 */
@Reads("traffic.encounter_s")
public record CheckedRule(Provided<EliminationRule> provided, int closedS)
    implements EliminationRule {
  private static final int OVERTIME_S = 3600;

  @Override
  public String name() {
    return provided.stamp().name();
  }

  @Override
  public boolean stormHurts() {
    return provided.call(() -> "at the start", provided.plugin()::stormHurts);
  }

  @Override
  public Run start(int players, long seed) {
    Run run = provided.call(() -> "at the start", () -> provided.plugin().start(players, seed));
    return field -> {
      provided.run(() -> when(field), () -> run.judge(field));
      if (field.second() >= closedS + OVERTIME_S && field.teamsLeft() > 1) {
        throw provided.nonsense(
            when(field),
            field.living().size() + " players still live an hour after the storm has closed");
      }
    };
  }

  private static String when(Battlefield field) {
    return "at second " + field.second();
  }
}
