package org.stormtrace.fit.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.world.measured.Attrition;

/** Fits the rate of eliminations by maximum likelihood: a Poisson regression on time and count. */
final class AttritionFit {
  static final int MIN_ROUNDS = 10;
  private static final int PERIOD_S = 30;
  private static final int MIN_FALLS = 60;

  /** A few whole matches have too few eliminations for such periods; these give a rate to 25%. */
  private static final int MIN_FALLS_OF_FEW = 15;

  /** A period's data: by players left, the seconds spent there and the eliminations that came. */
  private record Tally(int fromS, SortedMap<Integer, long[]> byLeft) {
    Tally(int fromS) {
      this(fromS, new TreeMap<>());
    }

    void add(int left, int falls) {
      long[] counts = byLeft.computeIfAbsent(left, unused -> new long[2]);
      counts[0]++;
      counts[1] += falls;
    }

    double overSeconds(IntToDoubleFunction value) {
      return sum(0, value);
    }

    double overFalls(IntToDoubleFunction value) {
      return sum(1, value);
    }

    private double sum(int column, IntToDoubleFunction value) {
      return byLeft.entrySet().stream()
          .mapToDouble(entry -> entry.getValue()[column] * value.applyAsDouble(entry.getKey()))
          .sum();
    }
  }

  private AttritionFit() {}

  /** No periods if the rounds show too few eliminations. The rate starts at {@code firstS}. */
  static Attrition fit(List<SurvivorCounts> rounds, int firstS) {
    if (rounds.size() < MIN_ROUNDS) {
      return new Attrition(1, List.of());
    }
    int lobby = SurvivorCounts.lobby(rounds);
    List<Tally> tallies = tally(rounds, lobby, firstS, MIN_FALLS);
    double crowding = 1;
    for (int twentieths = 0; twentieths <= 80; twentieths++) {
      double tried = twentieths / 20.0;
      crowding =
          logLikelihood(tallies, tried) > logLikelihood(tallies, crowding) + 1e-6
              ? tried
              : crowding;
    }
    double power = crowding;
    return new Attrition(
        power, tallies.stream().map(tally -> period(tally, lobby, power)).toList());
  }

  /** The periods of any number of whole matches, for a crowding that is given. */
  static List<Attrition.Period> periods(List<SurvivorCounts> matches, int firstS, double crowding) {
    int lobby = SurvivorCounts.lobby(matches);
    return tally(matches, lobby, firstS, matches.size() < MIN_ROUNDS ? MIN_FALLS_OF_FEW : MIN_FALLS)
        .stream()
        .map(tally -> period(tally, lobby, crowding))
        .toList();
  }

  private static List<Tally> tally(
      List<SurvivorCounts> rounds, int lobby, int firstS, int minFalls) {
    int endS = rounds.stream().mapToInt(round -> round.left().size()).max().orElseThrow();
    List<Tally> tallies = new ArrayList<>();
    Tally open = new Tally(firstS);
    for (int second = firstS; second + 1 < endS; second++) {
      for (SurvivorCounts round : rounds) {
        if (second + 1 < round.left().size()) {
          // Simulated matches start full, so empty seats count as the first eliminations.
          int before = second == firstS ? lobby : Math.min(lobby, round.left().get(second));
          if (before > 1) {
            open.add(before, before - Math.min(lobby, round.left().get(second + 1)));
          }
        }
      }
      if ((second + 1 - firstS) % PERIOD_S == 0 && open.overFalls(left -> 1) >= minFalls) {
        tallies.add(open);
        open = new Tally(second + 1);
      }
    }
    if (open.overFalls(left -> 1) >= minFalls / 6.0) {
      tallies.add(open);
    }
    return tallies;
  }

  // The profile likelihood over the periods' rates, without the terms that lack the power.
  private static double logLikelihood(List<Tally> tallies, double power) {
    return tallies.stream()
        .mapToDouble(
            tally ->
                power * tally.overFalls(StrictMath::log)
                    - tally.overFalls(left -> 1)
                        * StrictMath.log(tally.overSeconds(left -> StrictMath.pow(left, power))))
        .sum();
  }

  private static Attrition.Period period(Tally tally, int lobby, double power) {
    double typical = tally.overSeconds(left -> left) / tally.overSeconds(left -> 1);
    double perS =
        tally.overFalls(left -> 1)
            / tally.overSeconds(left -> StrictMath.pow(left / typical, power));
    return new Attrition.Period(
        tally.fromS(),
        Numbers.round(100 * typical / lobby, 2),
        Numbers.round(100 * perS / lobby, 5));
  }
}
