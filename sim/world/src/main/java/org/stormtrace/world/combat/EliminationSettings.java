package org.stormtrace.world.combat;

import java.util.List;
import java.util.Optional;
import org.stormtrace.base.About;
import org.stormtrace.base.Check;
import org.stormtrace.base.plugin.Plugins;

/** The choice of elimination rule, and the exponential waits of the built-in one. */
public record EliminationSettings(
    @About(
            "Who eliminates whom, and when: {eliminations.rule}, or a plug-in's name. With null it"
                + " is the model's own. [ours]")
        Optional<String> rule,
    @About(
            "Mean wait before an elimination, by the percentage of players left after it; a row"
                + " holds down to the next one. Waits are for 100 players, and scale by"
                + " 100/players. [authors' code]")
        List<Band> waits,
    @About("How many waits pass before the first elimination. [authors' code]")
        int waitsBeforeFirst,
    @About("Mean wait once the last eye has closed; it scales in the same way. [ours]")
        double closedMeanWaitS) {

  public static final EliminationSettings PAPER =
      new EliminationSettings(
          Optional.empty(),
          List.of(
              new Band(100, 15),
              new Band(97, 3),
              new Band(70, 5),
              new Band(39, 10),
              new Band(29, 18),
              new Band(9, 30),
              new Band(4, 120)),
          2,
          2);

  /** The mean wait while at most this percentage of the players is left. */
  public record Band(double upToPercentLeft, double meanWaitS) {
    public Band {
      Check.range("up_to_percent_left", upToPercentLeft, 0, 100);
      Check.range("mean_wait_s", meanWaitS, 0.001, 86_400);
    }
  }

  public EliminationSettings {
    rule = rule.flatMap(Plugins::spelling);
    waits = List.copyOf(waits);
    Check.that(!waits.isEmpty() && waits.size() <= 1000, "waits", "must have from 1 to 1000 rows");
    Check.that(
        waits.get(0).upToPercentLeft() == 100,
        "waits.0.up_to_percent_left",
        "the first row must be for 100");
    for (int i = 1; i < waits.size(); i++) {
      Check.that(
          waits.get(i).upToPercentLeft() < waits.get(i - 1).upToPercentLeft(),
          "waits." + i + ".up_to_percent_left",
          "must be lower than in the row before");
    }
    Check.range("waits_before_first", waitsBeforeFirst, 1, 100);
    Check.range("closed_mean_wait_s", closedMeanWaitS, 0.001, 300);
  }

  /**
   * The mean wait, with 100 players, for the elimination that leaves {@code left} of {@code
   * players}.
   */
  double meanWaitS(int left, int players) {
    int band = 0;
    while (band + 1 < waits.size()
        && 100.0 * left <= waits.get(band + 1).upToPercentLeft() * players) {
      band++;
    }
    return waits.get(band).meanWaitS();
  }
}
