package org.stormtrace.world;

import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.UniformRealDistribution;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.mapdata.Area;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.HeatGrid;
import org.stormtrace.mapdata.PointOfInterest;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.world.combat.EliminationClock;
import org.stormtrace.world.combat.EliminationSettings;
import org.stormtrace.world.fights.FightSettings;
import org.stormtrace.world.model.PaperWorld;
import org.stormtrace.world.model.Rules;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorSettings;
import org.stormtrace.world.storm.StormSettings;

/** Rules and maps for tests. */
public final class Worlds {
  public static final GameMap REAL = MapPack.builtIn().map();

  private Worlds() {}

  public static Rules paper(int players) {
    return new Rules(
        players,
        1,
        StormSettings.PAPER,
        MovementSettings.PAPER,
        EliminationSettings.PAPER,
        FightSettings.DEFAULTS,
        SpectatorSettings.STAY);
  }

  /** The paper's rules with some settings changed, given as YAML. */
  public static Rules rules(String yaml) {
    return Binder.overlay(Documents.parse("test.yaml", yaml), paper(100));
  }

  public static MatchRecord play(Rules rules, GameMap map, long seed) {
    return new PaperWorld().setup(rules, map).play(new Seeds(seed));
  }

  /** When each elimination of a match falls due. */
  public static double[] dueS(EliminationClock clock, int players, Seeds seeds) {
    UniformRandomProvider random = seeds.random();
    double[] dueS = new double[players - 1];
    for (int i = 0; i < dueS.length; i++) {
      dueS[i] = clock.nextDueS(i == 0 ? 0 : dueS[i - 1], players - i, players, random);
    }
    return dueS;
  }

  public static Area box(double westM, double eastM, double northM, double southM) {
    return new Area(new GeometryFactory().toGeometry(new Envelope(westM, eastM, northM, southM)));
  }

  public static GameMap flat(double widthM, Area island, PointOfInterest... places) {
    return new GameMap(widthM, island, new HeatGrid(widthM, 1, new double[1]), List.of(places));
  }

  public static double distanceM(Track a, int secondA, Track b, int secondB) {
    return Math.hypot(a.xM(secondA) - b.xM(secondB), a.yM(secondA) - b.yM(secondB));
  }

  /** The Kolmogorov-Smirnov p-value of values against the uniform distribution on [0, 1]. */
  public static double uniformP(DoubleStream values) {
    return new KolmogorovSmirnovTest()
        .kolmogorovSmirnovTest(new UniformRealDistribution(), values.toArray());
  }
}
