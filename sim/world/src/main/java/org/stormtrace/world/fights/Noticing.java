package org.stormtrace.world.fights;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Scene;

/** Starts fights. A player who is not in one notices an opponent, or joins a mate's. */
final class Noticing {
  private static final double JOIN_PER_S = 0.2;

  /** Once the storm has closed, the last players hunt each other ever harder. */
  private static final double OVERTIME_DOUBLING_S = 30;

  private final FightSettings settings;
  private final FightRule rule;
  private final UniformRandomProvider random;

  Noticing(FightRule rule, UniformRandomProvider random) {
    this.settings = rule.settings();
    this.rule = rule;
    this.random = random;
  }

  void look(Battlefield field) {
    List<Contestant> ready = new ArrayList<>();
    for (Contestant player : field.living()) {
      if (player.mode() == Mode.GROUND && !player.isKnocked()) {
        ready.add(player);
      }
    }
    // Trying a random share of the pairs gives each its rate, without a search for neighbours.
    int count = ready.size();
    double fitted = fittedPerS(field);
    double hunting = StrictMath.pow(2, rule.overtimeS(field) / OVERTIME_DOUBLING_S);
    double keenness = Math.max(1, fitted * Math.min(1, settings.noticeFactor()));
    double tries =
        Math.min(1, settings.noticeFactor() * fitted * hunting) * count * (count - 1) / 2
            + random.nextDouble();
    for (; tries >= 1; tries--) {
      Contestant player = ready.get(random.nextInt(count));
      Contestant other = ready.get(random.nextInt(count - 1));
      other = other.number() == player.number() ? ready.get(count - 1) : other;
      if (player.foes().isEmpty()
          && player.team() != other.team()
          && notices(player, other, keenness)) {
        attack(field, player, other);
      }
    }
    for (Contestant player : ready) {
      if (!player.foes().isEmpty()) {
        callMates(field, player);
      }
    }
  }

  private double fittedPerS(Scene now) {
    List<Double> rates = rule.tempo().phase(rule.phases().phaseAt(now.second())).noticePerS();
    return rates.get(rule.phases().partAt(now.second(), rates.size()));
  }

  private boolean notices(Contestant player, Contestant other, double keenness) {
    double distanceM = player.spot().distanceM(other.spot());
    return distanceM <= settings.maxRangeM()
        && random.nextDouble()
            < keenness * StrictMath.pow(0.5, distanceM / settings.noticeHalvingM());
  }

  private void callMates(Battlefield field, Contestant fighter) {
    for (Contestant mate : field.matesOf(fighter.number())) {
      if (mate.mode() == Mode.GROUND && !mate.isKnocked() && random.nextDouble() < JOIN_PER_S) {
        Contestant foe = field.find(fighter.foes().get(0)).orElseThrow();
        if (settings.inRange(mate, foe)) {
          attack(field, mate, foe);
        }
      }
    }
  }

  // It may have been drawn into a fight earlier in this second.
  private static void attack(Battlefield field, Contestant player, Contestant opponent) {
    if (field.find(player.number()).orElseThrow().foes().isEmpty()) {
      field.beginFight(player.number(), opponent.number());
    }
  }
}
