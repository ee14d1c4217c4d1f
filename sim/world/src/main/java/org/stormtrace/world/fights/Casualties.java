package org.stormtrace.world.fights;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.PortableDraws;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Mode;

/**
 * What becomes of the beaten: they are eliminated, or knocked down and then finished or revived.
 *
 * <p>A knocked-down player counts as alive and has its own view. Opponents spare some such players,
 * and finish the others after a log-normal time. When nobody in a team stands, its knocked-down
 * players are eliminated with the last.
 */
final class Casualties {
  /**
   * These three constants match the first minutes of two duo replays of 2019. There, 28 of 34
   * knock-downs ended in an elimination, after 3.8 s at the median and 19 s at the 90th percentile.
   */
  private static final double SPARED_SHARE = 0.3;

  private static final double FINISH_MEDIAN_S = 3.3;
  private static final double FINISH_SPREAD = 1.26;

  private static final double REVIVE_REACH_M = 5;

  /**
   * @param finishS when an opponent comes to finish the player; never, if it is spared
   * @param helpedS the seconds for which a mate has been beside it
   */
  private record Down(int by, double finishS, int helpedS) {}

  private final FightSettings settings;
  private final UniformRandomProvider random;
  private final Map<Integer, Down> down = new LinkedHashMap<>();

  Casualties(FightSettings settings, UniformRandomProvider random) {
    this.settings = settings;
    this.random = random;
  }

  void beat(Battlefield field, Contestant loser, Contestant winner) {
    List<Contestant> mates = field.matesOf(loser.number());
    if (!mates.stream().allMatch(Contestant::isKnocked)) {
      field.knockDown(loser.number(), winner.number());
      down.put(loser.number(), new Down(winner.number(), field.second() + drawFinishS(), 0));
    } else if (mates.stream().allMatch(mate -> finisher(field, mate).isPresent())) {
      mates.forEach(mate -> finish(field, mate));
      field.eliminate(loser.number(), winner.number());
    } else {
      // Eliminating the loser would also eliminate a teammate whom no opponent can reach.
      field.part(winner.number(), loser.number());
    }
  }

  void loseToStorm(Battlefield field, Contestant victim) {
    List<Contestant> mates = field.matesOf(victim.number());
    if (mates.stream().allMatch(Contestant::isKnocked)) {
      mates.forEach(mate -> finish(field, mate));
    }
    field.loseToStorm(victim.number());
  }

  void tend(Battlefield field) {
    for (int number : List.copyOf(down.keySet())) {
      Optional<Contestant> player = field.find(number).filter(Contestant::isKnocked);
      if (player.isPresent()) {
        tend(field, player.get(), Objects.requireNonNull(down.get(number)));
      } else {
        down.remove(number);
      }
    }
  }

  private void tend(Battlefield field, Contestant player, Down state) {
    if (field.second() == state.finishS() && finish(field, player)) {
      return;
    }
    int helpedS = isHelped(field, player) ? state.helpedS() + 1 : 0;
    down.put(player.number(), new Down(state.by(), state.finishS(), helpedS));
    if (helpedS >= settings.reviveS()) {
      field.revive(player.number());
    }
  }

  private static boolean isHelped(Battlefield field, Contestant player) {
    return field.matesOf(player.number()).stream()
        .filter(mate -> !mate.isKnocked() && mate.mode() == Mode.GROUND && mate.foes().isEmpty())
        .anyMatch(mate -> mate.spot().distanceM(player.spot()) <= REVIVE_REACH_M);
  }

  private double drawFinishS() {
    return random.nextDouble() < SPARED_SHARE
        ? Double.POSITIVE_INFINITY
        : Math.ceil(FINISH_MEDIAN_S * StrictMath.exp(FINISH_SPREAD * PortableDraws.normal(random)));
  }

  /** Eliminates a knocked player, if an opponent is in range. */
  private boolean finish(Battlefield field, Contestant player) {
    Optional<Contestant> killer = finisher(field, player);
    killer.ifPresent(found -> field.eliminate(player.number(), found.number()));
    return killer.isPresent();
  }

  /** The one who knocked the player down, or else the nearest opponent; either within range. */
  private Optional<Contestant> finisher(Battlefield field, Contestant player) {
    int by = Objects.requireNonNull(down.get(player.number())).by();
    Optional<Contestant> knocker = field.find(by).filter(other -> settings.inRange(other, player));
    if (knocker.isPresent()) {
      return knocker;
    }
    return field.living().stream()
        .filter(other -> other.team() != player.team() && other.mode() == Mode.GROUND)
        .filter(other -> !other.isKnocked() && settings.inRange(other, player))
        .min(Comparator.comparingDouble(other -> other.spot().distanceM(player.spot())));
  }
}
