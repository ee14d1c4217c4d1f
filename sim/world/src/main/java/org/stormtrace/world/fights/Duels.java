package org.stormtrace.world.fights;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Contestant;

/** Ends fights: each has the same chance every second, and skill tilts who wins. */
final class Duels {
  private record Pair(int one, int other) {}

  private final FightRule rule;
  private final Casualties casualties;
  private final UniformRandomProvider random;
  private final double[] skill;

  Duels(FightRule rule, int players, Casualties casualties, Seeds seeds) {
    this.rule = rule;
    this.casualties = casualties;
    this.random = seeds.child("outcomes").random();
    this.skill = new double[players];
    UniformRandomProvider skills = seeds.child("skills").random();
    Arrays.setAll(skill, player -> rule.skillSpread() * PortableDraws.normal(skills));
  }

  void settle(Battlefield field) {
    List<Pair> fights = new ArrayList<>();
    for (Contestant player : field.living()) {
      for (int foe : player.foes()) {
        if (foe > player.number()) {
          fights.add(new Pair(player.number(), foe));
        }
      }
    }
    // One fight's end may end others, so their order must not go by players' numbers.
    ListSampler.shuffle(random, fights);
    for (Pair fight : fights) {
      field
          .find(fight.one())
          .filter(one -> one.foes().contains(fight.other()))
          .ifPresent(one -> settle(field, one, field.find(fight.other()).orElseThrow()));
    }
  }

  private void settle(Battlefield field, Contestant one, Contestant other) {
    boolean inRange = rule.settings().inRange(one, other);
    if (inRange && random.nextDouble() * rule.tempo().fightS() >= 1) {
      return;
    }
    if (!inRange || random.nextDouble() < rule.settings().partingShare()) {
      field.part(one.number(), other.number());
    } else if (random.nextDouble()
            * (1 + StrictMath.exp(skill[other.number()] - skill[one.number()]))
        < 1) {
      casualties.beat(field, other, one);
    } else {
      casualties.beat(field, one, other);
    }
  }
}
