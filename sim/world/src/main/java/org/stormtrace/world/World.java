package org.stormtrace.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.Seeds;
import org.stormtrace.mapdata.GameMap;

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
    Seeds movement = seeds.child("movement");
    List<Player> players = new ArrayList<>();
    for (int number = 0; number < rules.players(); number++) {
      players.add(new Player(number, new LegWalker(rules.movement(), map, movement.child(number))));
    }
    double[] dueS = EliminationClock.draw(rules, seeds.child("waits").random());
    Referee referee = new Referee(dueS, players, seeds.child("coin").random());
    new Arena(map.widthM(), new Storm(eyes, map.pointsOfInterest()), players, referee, seeds)
        .play();
    List<Elimination> eliminations = referee.eliminations();
    return new MatchRecord(
        map.widthM(),
        eyes,
        players.stream().map(Player::track).toList(),
        eliminations,
        SpectatorChains.of(eliminations, rules.spectators()));
  }
}
