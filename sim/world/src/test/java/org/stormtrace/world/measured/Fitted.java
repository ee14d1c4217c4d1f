package org.stormtrace.world.measured;

import java.util.List;
import java.util.Optional;
import org.stormtrace.world.measured.LandingSites.Site;

/** A small movement model whose consequences can be worked out on paper. */
final class Fitted {
  static final double BUS_M_PER_S = 60;
  static final double GLIDE_M_PER_S = 20;
  static final double RUN_M_PER_S = 5;

  /** Tilted Towers, Retail Row and Greasy Grove, the last of them far from most buses. */
  static final List<Site> SITES =
      List.of(
          new Site(900, 1240, 30, 0.2),
          new Site(1875, 1320, 30, 0.3),
          new Site(530, 1590, 30, 0.5));

  /** Everyone's life is an independent exponential of mean 250 s, from second 100. */
  static final Attrition INDEPENDENT =
      new Attrition(1, List.of(new Attrition.Period(100, 100, 0.4)));

  private Fitted() {}

  static MeasuredMovement model(Attrition attrition) {
    List<List<Double>> changes = List.of(List.of(0.5, 0.5), List.of(0.05, 0.95));
    Walking.Habits habits =
        new Walking.Habits(uniform(5, 40), uniform(5, 30), uniform(10, 20), 0.2, 0, 0);
    Walking.Gait gait = new Walking.Gait(20, 0.8, changes);
    Walking.Stage stage =
        new Walking.Stage(
            0,
            habits,
            habits,
            new Walking.Loot(70, 0.7, changes),
            new Walking.Travel(0.5, gait, gait),
            new Walking.Stand(3, changes));
    return new MeasuredMovement(
        2500,
        new Flight(
            BUS_M_PER_S,
            uniform(0, 400),
            uniform(900, 1200),
            uniform(0, 25),
            uniform(25, 50),
            GLIDE_M_PER_S,
            300),
        new LandingSites(SITES),
        new Walking(RUN_M_PER_S, List.of(0.0, RUN_M_PER_S), List.of(stage)),
        attrition,
        Optional.empty(),
        List.of(),
        0,
        0,
        Optional.empty());
  }

  static List<Double> uniform(double min, double max) {
    return Quantiles.LEVELS.stream().map(level -> min + level * (max - min)).toList();
  }
}
