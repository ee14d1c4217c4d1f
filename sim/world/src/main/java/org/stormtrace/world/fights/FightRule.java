package org.stormtrace.world.fights;

import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.Scene;
import org.stormtrace.world.storm.StormPhases;
import org.stormtrace.world.tactics.Approach;

/**
 * Eliminations follow from what players do. Each second the storm does its damage, the knocked are
 * finished or revived, fights end, and opponents notice each other.
 */
@Reads("fights")
public record FightRule(
    FightSettings settings,
    StormPhases phases,
    double skillSpread,
    Approach approach,
    FightModel.Tempo tempo)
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

  /** For how long the last eye has been closed; 0 until then. */
  int overtimeS(Scene now) {
    return Math.max(0, now.second() - phases.closedS());
  }

  @Override
  public Run start(int players, long seed) {
    Seeds seeds = new Seeds(seed).child("fights");
    Casualties casualties = new Casualties(settings, seeds.child("knockdowns").random());
    StormDamage storm = new StormDamage(this, players, casualties, seeds.child("storm").random());
    Duels duels = new Duels(this, players, casualties, seeds.child("duels"));
    Noticing noticing = new Noticing(this, seeds.child("noticing").random());
    return field -> {
      storm.hurt(field);
      casualties.tend(field);
      duels.settle(field);
      noticing.look(field);
    };
  }
}
