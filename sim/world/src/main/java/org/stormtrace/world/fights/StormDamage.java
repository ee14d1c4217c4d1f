package org.stormtrace.world.fights;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Circle;
import org.stormtrace.world.Contestant;

/** Players' health, which only the storm takes. */
final class StormDamage {
  private static final double FULL_HEALTH = 100;

  /**
   * This long after it has closed, the storm fills its last eye and does at least some damage. So a
   * match ends even if its last players never meet.
   */
  private static final int MAX_OVERTIME_S = 600;

  private static final double MIN_OVERTIME_DAMAGE_PER_S = 1;

  private final FightRule rule;
  private final Casualties casualties;
  private final UniformRandomProvider random;
  private final double[] health;

  StormDamage(FightRule rule, int players, Casualties casualties, UniformRandomProvider random) {
    this.rule = rule;
    this.casualties = casualties;
    this.random = random;
    this.health = new double[players];
    Arrays.fill(health, FULL_HEALTH);
  }

  void hurt(Battlefield field) {
    Circle edge = field.stormEdge().orElse(null);
    if (edge == null) {
      return;
    }
    boolean filled = rule.overtimeS(field) > MAX_OVERTIME_S;
    double damage =
        Math.max(
            field.nextEye().orElseThrow().damagePerS(), filled ? MIN_OVERTIME_DAMAGE_PER_S : 0);
    List<Integer> spent = new ArrayList<>();
    for (Contestant player : field.living()) {
      boolean safe = !filled && edge.radiusM() > 0 && edge.contains(player.spot());
      int number = player.number();
      health[number] =
          Math.min(FULL_HEALTH, health[number] + (safe ? rule.settings().healPerS() : -damage));
      if (health[number] <= 0) {
        spent.add(number);
      }
    }
    // The weakest go first, and chance breaks ties. Whoever is left without opponents has won.
    ListSampler.shuffle(random, spent);
    spent.sort(Comparator.comparingDouble(number -> health[number]));
    for (int number : spent) {
      if (field.teamsLeft() > 1) {
        field.find(number).ifPresent(victim -> casualties.loseToStorm(field, victim));
      }
    }
  }
}
