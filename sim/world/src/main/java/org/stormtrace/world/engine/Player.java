package org.stormtrace.world.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Mode;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Surroundings;
import org.stormtrace.world.Track;
import org.stormtrace.world.terrain.Spots;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.util.Bag;
import sim.util.Double2D;

/**
 * The agent for one player. It follows its descent to the ground and its behaviour from there, and
 * keeps its track. A step only decides; the player moves once everyone has decided.
 */
public final class Player implements Steppable {
  private static final double CRAWL_M_PER_S = 0.5;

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
  private boolean knocked;
  private List<Integer> foes = List.of();
  private @Nullable Player lastFoe;

  Player(BattleRoyale battle, int number, Descent descent, long seed) {
    this.battle = battle;
    this.number = number;
    this.descent = descent;
    this.seed = seed;
    this.spot = descent.at(0);
    this.decided = spot;
    this.mode = descent.mode(0);
    this.senses = new Senses(battle, this);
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
    double limitM = battle.setup().speedLimitMPerS();
    Spot end = Spots.toward(spot, wanted, knocked ? Math.min(CRAWL_M_PER_S, limitM) : limitM);
    return battle.terrain().isLand(end.xM(), end.yM()) ? end : spot;
  }

  void move() {
    if (decided.xMm() != spot.xMm() || decided.yMm() != spot.yMm()) {
      spot = decided;
      battle.field().setObjectLocation(this, location(spot));
    }
    mode = mode == Mode.GROUND ? mode : descent.mode(battle.getSecond());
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

  void setKnocked(boolean isKnocked) {
    knocked = isKnocked;
  }

  void engage(Player foe) {
    foes = Stream.concat(foes.stream(), Stream.of(foe.number)).toList();
  }

  void disengage(Player foe) {
    foes = foes.stream().filter(other -> other != foe.number).toList();
    lastFoe = foe;
  }

  /** By number, the oldest fight first. The list does not follow later changes. */
  List<Integer> foes() {
    return foes;
  }

  /** The opponent of its newest fight or, if it is in none, of the one that ended last. */
  Optional<Player> lastFoe() {
    return foes.isEmpty()
        ? Optional.ofNullable(lastFoe)
        : Optional.of(battle.players().get(foes.get(foes.size() - 1)));
  }

  List<Player> livingMates() {
    int size = battle.setup().teamSize();
    if (size == 1) {
      return List.of();
    }
    List<Player> mates = new ArrayList<>(size);
    int end = Math.min(battle.players().size(), (getTeam() + 1) * size);
    for (Player other : battle.players().subList(getTeam() * size, end)) {
      if (other != this && other.alive) {
        mates.add(other);
      }
    }
    return mates;
  }

  /** Nearest first, then by number. */
  List<Player> opponentsAround(Spot centre, double distanceM) {
    // The field visits every square within the distance, though all but the map's are empty.
    double boundedM = Math.min(distanceM, 2 * battle.terrain().widthM());
    Bag near = battle.field().getNeighborsExactlyWithinDistance(location(centre), boundedM);
    return IntStream.range(0, near.size())
        .mapToObj(i -> (Player) near.get(i))
        .filter(this::isOpponent)
        .sorted(nearestTo(centre))
        .toList();
  }

  Optional<Player> nearestOpponent() {
    return battle.living().stream().filter(this::isOpponent).min(nearestTo(spot));
  }

  private boolean isOpponent(Player other) {
    return other.alive && other.getTeam() != getTeam();
  }

  private static Comparator<Player> nearestTo(Spot centre) {
    return Comparator.comparingDouble((Player other) -> centre.distanceM(other.spot))
        .thenComparingInt(Player::number);
  }

  private static Double2D location(Spot spot) {
    return new Double2D(spot.xM(), spot.yM());
  }

  Spot decided() {
    return decided;
  }

  int number() {
    return number;
  }

  /** A copy, so that a plug-in may keep it. */
  Contestant seen() {
    return new Sighting(number, spot, mode, getTeam(), knocked, foes, kills);
  }

  static List<Contestant> seen(List<Player> players) {
    if (players.isEmpty()) {
      return List.of();
    }
    Contestant[] sightings = new Contestant[players.size()];
    Arrays.setAll(sightings, i -> players.get(i).seen());
    return List.of(sightings);
  }

  private record Sighting(
      int number, Spot spot, Mode mode, int team, boolean isKnocked, List<Integer> foes, int kills)
      implements Contestant {}

  @Override
  public String toString() {
    return "Player " + number;
  }

  // MASON's inspectors show every getter.

  public boolean isAlive() {
    return alive;
  }

  public int getTeam() {
    return number / battle.setup().teamSize();
  }

  public boolean isKnocked() {
    return knocked;
  }

  public List<Player> getFoes() {
    return foes.stream().map(battle.players()::get).toList();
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

  /** Not a number for the winners. */
  public double getNearestOpponentM() {
    return nearestOpponent().map(other -> spot.distanceM(other.spot)).orElse(Double.NaN);
  }
}
