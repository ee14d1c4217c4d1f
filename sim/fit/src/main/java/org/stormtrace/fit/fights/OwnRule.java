package org.stormtrace.fit.fights;

import org.stormtrace.world.combat.ClosestPairRule;
import org.stormtrace.world.fights.FightRule;
import org.stormtrace.world.measured.MeasuredMovement;

/**
 * A fitted model, with the rule of eliminations that it will run by default. The rule {@code
 * fights} never reads the fitted clock, so a model whose clock is fitted and whose fights are not
 * has no figures for fights, which makes its rule {@code closest-pair}.
 *
 * @param whyNoFights what the data lacks for fitting fights, as "it takes ..."; may be empty
 */
public record OwnRule(MeasuredMovement model, String whyNoFights) {
  public String name() {
    return model.fights().isPresent() ? FightRule.NAME : ClosestPairRule.NAME;
  }

  /** One clause for a summary. */
  public String text() {
    return name()
        + (model.fights().isPresent()
            ? "; the periods and crowding of eliminations apply only under " + ClosestPairRule.NAME
            : ", which follows the periods of eliminations; fights are not fitted: " + whyNoFights);
  }
}
