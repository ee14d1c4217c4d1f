package org.stormtrace.world.fights;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.EliminationRule;

/**
 * Eliminations follow from what players do. Each second the storm does its damage, the knocked are
 * finished or revived, fights end, and opponents notice each other.
 */
public record FightRule(FightSettings settings, double skillSpread, FightModel.Tempo tempo)
    implements EliminationRule {
  public static final String NAME = "fights";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean stormHurts() {
    return true;
  }

  @Override
  public Run start(int players, long seed) {
    Seeds seeds = new Seeds(seed).child("fights");
    Casualties casualties = new Casualties(settings, seeds.child("knockdowns").random());
    StormDamage storm =
        new StormDamage(settings, players, casualties, seeds.child("storm").random());
    Duels duels = new Duels(this, players, casualties, seeds.child("duels"));
    Noticing noticing = new Noticing(settings, tempo, seeds.child("noticing").random());
    return field -> {
      storm.hurt(field);
      casualties.tend(field);
      duels.settle(field);
      noticing.look(field);
    };
  }
}
