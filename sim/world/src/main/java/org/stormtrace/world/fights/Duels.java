package org.stormtrace.world.fights;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Mode;

/**
 * Ends fights. Once the fighters have had time to close in, each has a chance of ending every
 * second, and skill tilts who wins.
 */
final class Duels {
  private record Pair(int one, int other) {}

  /** Players land without shields or building materials, so their first fights are this short. */
  private static final double BARE_LENGTH_SHARE = 0.15;

  /** After this long on the ground, they have it all. */
  private static final double EQUIPPED_S = 150;

  private final FightRule rule;
  private final Casualties casualties;
  private final UniformRandomProvider random;
  private final double[] skill;
  private final int[] groundS;
  private final Map<Pair, Double> closingUntilS = new HashMap<>();

  Duels(FightRule rule, int players, Casualties casualties, Seeds seeds) {
    this.rule = rule;
    this.casualties = casualties;
    this.random = seeds.child("outcomes").random();
    this.groundS = new int[players];
    this.skill = new double[players];
    UniformRandomProvider skills = seeds.child("skills").random();
    Arrays.setAll(skill, player -> rule.skillSpread() * PortableDraws.normal(skills));
  }

  void settle(Battlefield field) {
    List<Pair> fights = new ArrayList<>();
    for (Contestant player : field.living()) {
      groundS[player.number()] += player.mode() == Mode.GROUND ? 1 : 0;
      for (int foe : player.foes()) {
        if (foe > player.number()) {
          fights.add(new Pair(player.number(), foe));
        }
      }
    }
    closingUntilS.keySet().retainAll(new HashSet<>(fights));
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
    if (inRange
        && (areClosingIn(one, other, field.second())
            || random.nextDouble() * meanLengthS(one, other) >= 1)) {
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

  private boolean areClosingIn(Contestant one, Contestant other, int second) {
    return second
        < closingUntilS.computeIfAbsent(
            new Pair(one.number(), other.number()),
            pair -> second + rule.approach().delaySPerM() * one.spot().distanceM(other.spot()));
  }

  private double meanLengthS(Contestant one, Contestant other) {
    double equipped =
        Math.min(1, Math.min(groundS[one.number()], groundS[other.number()]) / EQUIPPED_S);
    return rule.tempo().fightS() * (BARE_LENGTH_SHARE + (1 - BARE_LENGTH_SHARE) * equipped);
  }
}
