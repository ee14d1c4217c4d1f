package org.stormtrace.world.engine;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.Track;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.util.Bag;
import sim.util.Double2D;

/**
 * The agent for one player. It follows its descent to the ground and its behaviour from there, and
 * keeps its track. A step only decides; the player moves once everyone has decided.
 */
public final class Player implements Steppable {
  private final BattleRoyale battle;
  private final int number;
  private final Descent descent;
  private final long seed;
  private final Surroundings senses;
  private final Track.Builder track = new Track.Builder();
  private Behaviour.@Nullable Run walk;

  private Spot spot;
  private Spot decided;
  private Mode mode;
  private boolean alive = true;
  private int kills;

  Player(BattleRoyale battle, int number, Descent descent, long seed) {
    this.battle = battle;
    this.number = number;
    this.descent = descent;
    this.seed = seed;
    this.spot = descent.at(0);
    this.decided = spot;
    this.mode = descent.mode(0);
    this.senses = new Senses();
  }

  void enter() {
    battle.field().setObjectLocation(this, location(spot));
  }

  @Override
  public void step(SimState state) {
    if (walk != null) {
      decided = reachable(walk.next(senses));
      return;
    }
    decided = descent.at(battle.getSecond());
    if (battle.getSecond() == descent.landS()) {
      walk = battle.setup().behaviour().start(senses, seed);
    }
  }

  /** As far toward a spot as one second allows, unless that step ends in the sea. */
  private Spot reachable(Spot wanted) {
    double dxMm = (double) wanted.xMm() - spot.xMm();
    double dyMm = (double) wanted.yMm() - spot.yMm();
    double wantedMm = Math.sqrt(dxMm * dxMm + dyMm * dyMm);
    double limitMm = 1000 * battle.setup().speedLimitMPerS();
    // Cutting toward zero keeps the step at or under the limit.
    Spot end =
        wantedMm <= limitMm
            ? wanted
            : new Spot(
                spot.xMm() + (int) (dxMm * limitMm / wantedMm),
                spot.yMm() + (int) (dyMm * limitMm / wantedMm));
    return battle.terrain().isLand(end.xM(), end.yM()) ? end : spot;
  }

  void move() {
    if (decided.xMm() != spot.xMm() || decided.yMm() != spot.yMm()) {
      spot = decided;
      battle.field().setObjectLocation(this, location(spot));
    }
    mode = descent.mode(battle.getSecond());
    track.add(spot.xMm(), spot.yMm(), mode);
  }

  void leave() {
    alive = false;

    battle.field().remove(this);
  }

  void countKill() {
    kills++;
  }

  Track track() {
    return track.build();
  }

  private List<Contestant> opponentsAround(Spot centre, double distanceM) {
    if (!(distanceM >= 0)) {
      throw new IllegalArgumentException("nobody is within " + distanceM + " m");
    }
    // The field visits every square within the distance, though all but the map's are empty.
    double boundedM = Math.min(distanceM, 2 * battle.terrain().widthM());
    Bag near = battle.field().getNeighborsExactlyWithinDistance(location(centre), boundedM);
    return IntStream.range(0, near.size())
        .mapToObj(i -> ((Player) near.get(i)).seen())
        .filter(other -> other.number() != number)
        .sorted(
            Comparator.comparingDouble((Contestant other) -> centre.distanceM(other.spot()))
                .thenComparingInt(Contestant::number))
        .toList();
  }

  private static Double2D location(Spot spot) {
    return new Double2D(spot.xM(), spot.yM());
  }

  private final class Senses extends BattleScene implements Surroundings {
    Senses() {
      super(Player.this.battle);
    }

    @Override
    public int player() {
      return number;
    }

    // In the second of its landing, a player already looks about from the ground.
    @Override
    public Spot here() {
      return decided;
    }

    @Override
    public double speedLimitMPerS() {
      return battle().setup().speedLimitMPerS();
    }

    @Override
    public List<Contestant> opponentsWithin(double distanceM) {
      return opponentsAround(here(), distanceM);
    }
  }

  int number() {
    return number;
  }

  /** A copy, so that a plug-in may keep it. */
  Contestant seen() {
    return new Sighting(number, spot, mode);
  }

  private record Sighting(int number, Spot spot, Mode mode) implements Contestant {}

  @Override
  public String toString() {
    return "Player " + number;
  }

  // MASON's inspectors show every getter.

  public boolean isAlive() {
    return alive;
  }

  public Mode getMode() {
    return mode;
  }

  public double getXM() {
    return spot.xM();
  }

  public double getYM() {
    return spot.yM();
  }

  public int getKills() {
    return kills;
  }

  public boolean isInStorm() {
    return battle.storm().edge().filter(edge -> !edge.contains(spot)).isPresent();
  }

  /** Not a number for the winner. */
  public double getNearestOpponentM() {
    return opponentsAround(spot, Double.POSITIVE_INFINITY).stream()
        .mapToDouble(other -> spot.distanceM(other.spot()))
        .findFirst()
        .orElse(Double.NaN);
  }
}
