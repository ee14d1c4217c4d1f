package org.stormtrace.world.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.combat.EliminationClock;
import org.stormtrace.world.measured.AttritionClock;
import org.stormtrace.world.measured.BoutWalker;
import org.stormtrace.world.measured.Drop;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.paper.LegWalker;
import org.stormtrace.world.paper.MovementSettings;
import org.stormtrace.world.spectators.SpectatorChains;
import org.stormtrace.world.storm.EyePlacement;
import org.stormtrace.world.storm.Storm;

/** Plays battles. */
public final class World {
  private World() {}

  /** Plays one match to its end. The same arguments give the same record, on any thread. */
  public static MatchRecord play(Rules rules, GameMap map, Seeds seeds) {
    return play(rules, null, map, seeds);
  }

  /** The same, with fitted movement in place of the paper's unless that is null. */
  public static MatchRecord play(
      Rules rules, @Nullable MeasuredMovement measured, GameMap map, Seeds seeds) {
    List<Eye> eyes = EyePlacement.draw(rules.storm(), map, seeds.child("storm").random());
    IntFunction<Mover> movers = movers(rules.movement(), measured, map, seeds);
    List<Player> players = new ArrayList<>();
    for (int number = 0; number < rules.players(); number++) {
      players.add(new Player(number, movers.apply(number)));
    }
    UniformRandomProvider waits = seeds.child("waits").random();
    double[] dueS =
        measured == null
            ? EliminationClock.draw(rules, waits)
            : AttritionClock.draw(measured.eliminations(), rules, waits);
    Referee referee = new Referee(dueS, players, seeds.child("coin").random());
    new BattleRoyale(map.widthM(), new Storm(eyes, map.pointsOfInterest()), players, referee, seeds)
        .play();
    List<Elimination> eliminations = referee.eliminations();
    return new MatchRecord(
        map.widthM(),
        eyes,
        players.stream().map(Player::track).toList(),
        eliminations,
        SpectatorChains.of(eliminations, rules.spectators()));
  }

  private static IntFunction<Mover> movers(
      MovementSettings settings, @Nullable MeasuredMovement measured, GameMap map, Seeds seeds) {
    Seeds movement = seeds.child("movement");
    if (measured == null) {
      return number -> new LegWalker(settings, map, movement.child(number));
    }
    Drop drop = new Drop(measured, map, seeds.child("drop"));
    return number -> {
      Seeds own = movement.child(number);
      return drop.descent(
          own.child("landing").random(),
          landing -> new BoutWalker(measured.walking(), settings, map, drop.towns(), landing, own));
    };
  }
}
