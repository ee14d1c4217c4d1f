package org.stormtrace.world.engine;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.world.Eye;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Terrain;
import org.stormtrace.world.Track;
import org.stormtrace.world.storm.EyePlacement;
import org.stormtrace.world.storm.Storm;
import org.stormtrace.world.storm.StormSettings;
import org.stormtrace.world.terrain.MapTerrain;
import sim.engine.RandomSequence;
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.field.continuous.Continuous2D;

/**
 * One match as a MASON model. A step of the schedule is a second, in four turns: the storm moves,
 * each player decides, all players move at once, and the referee judges.
 *
 * <p>{@link #start} builds the field and the agents anew, so every run plays the same match.
 * MASON's own generator, whose seed has only 32 bits, shuffles the order in which players decide
 * and nothing else. That order changes no result.
 */
public final class BattleRoyale extends SimState {
  private static final int STORM_TURN = 0;
  private static final int DECIDING_TURN = 1;
  private static final int MOVING_TURN = 2;
  private static final int JUDGING_TURN = 3;

  private final Setup setup;
  private final Seeds seeds;
  private final Terrain terrain;
  private final List<Player> players = new ArrayList<>();
  private final List<Player> living = new ArrayList<>();
  private Ledger ledger = new Ledger(this);
  private Continuous2D field;
  private Storm storm;
  private RandomSequence deciding = new RandomSequence(List.of());
  private int second;

  public BattleRoyale(Setup setup, Seeds seeds) {
    super(seeds.value());
    this.setup = setup;
    this.seeds = seeds;
    this.terrain = new MapTerrain(setup.map());
    this.field = emptyField(terrain.widthM());
    this.storm = new Storm(List.of(), terrain.widthM());
  }

  private static Continuous2D emptyField(double widthM) {
    return new Continuous2D(widthM / GameMap.SQUARES_PER_SIDE, widthM, widthM);
  }

  @Override
  public void start() {
    super.start();
    second = 0;
    ledger = new Ledger(this);
    field = emptyField(terrain.widthM());
    StormSettings settings =
        setup.eliminationRule().stormHurts() ? setup.storm() : setup.storm().harmless();
    List<Eye> eyes = EyePlacement.draw(settings, setup.map(), seeds.child("storm").random());
    storm = new Storm(eyes, terrain.widthM());
    addPlayers();

    schedule.scheduleRepeating(0, STORM_TURN, state -> second = (int) schedule.getTime());
    schedule.scheduleRepeating(0, STORM_TURN, storm);
    // One entry for all, which spares the schedule's heap an entry for each player and second.
    // It takes an array, since MASON 18 never steps a sequence that was made from a collection.
    deciding = new RandomSequence(living.toArray(Steppable[]::new));
    schedule.scheduleRepeating(0, DECIDING_TURN, deciding);
    schedule.scheduleRepeating(0, MOVING_TURN, state -> living.forEach(Player::move));
    // Second 0 is only the line-up, so that no match has a length of 0.
    schedule.scheduleRepeating(
        1,
        JUDGING_TURN,
        new Referee(this, setup.eliminationRule().start(setup.players(), seeds.value()), ledger));
  }

  /** Plays from the start to the end, without a console. */
  public MatchRecord play() {
    start();
    while (!isOver()) {
      schedule.step(this);
    }
    finish();
    return record();
  }

  private void addPlayers() {
    players.clear();
    Arrival.Run arrivals = setup.arrival().start(seeds.child("drop"));
    Seeds movement = seeds.child("movement");
    Descent leaders = Descent.none(new Spot(0, 0));
    for (int number = 0; number < setup.players(); number++) {
      Seeds own = movement.child(number);
      UniformRandomProvider random = own.child("landing").random();
      boolean leads = number % setup.teamSize() == 0;
      leaders = leads ? arrivals.descent(random) : leaders;
      Descent descent = leads ? leaders : leaders.ofTeammate(terrain, random);
      Player player = new Player(this, number, descent, own.value());
      player.enter();
      players.add(player);
    }
    living.clear();
    living.addAll(players);
  }

  /** Drops this second's victims in one pass, and stops the schedule once a team has won. */
  void endSecond() {
    if (living.size() > getAlive()) {
      living.removeIf(player -> !player.isAlive());
      deciding.replaceSteppables(living);
    }
    if (isOver()) {
      kill();
    }
  }

  /** What happened, once the match {@link #isOver}. */
  public MatchRecord record() {
    if (!isOver()) {
      throw new IllegalStateException("the match is not over: " + getAlive() + " players live");
    }
    List<Track> tracks = players.stream().map(Player::track).toList();
    MatchRecord battle =
        new MatchRecord(
            terrain.widthM(),
            storm.eyes(),
            tracks,
            ledger.eliminations(),
            List.of(),
            setup.teamSize(),
            ledger.fights(),
            ledger.knockdowns());
    return battle.withSpectating(
        setup.spectatorPolicy().assign(battle, seeds.child("spectators").value()));
  }

  public Setup setup() {
    return setup;
  }

  /** Holds the living {@link Player}s, in metres. Each start makes a new one. */
  public Continuous2D field() {
    return field;
  }

  /** Each start makes a new one. */
  public Storm storm() {
    return storm;
  }

  Terrain terrain() {
    return terrain;
  }

  /** All of them by number, alive or not. */
  List<Player> players() {
    return players;
  }

  /** By number. This second's victims are among them until it ends. */
  List<Player> living() {
    return living;
  }

  // MASON's inspectors show every getter.

  public int getSecond() {
    return second;
  }

  public int getAlive() {
    return setup.players() - ledger.eliminations().size();
  }

  public int getTeamsLeft() {
    return (setup.players() - 1) / setup.teamSize() + 1 - ledger.teamsOut();
  }

  public boolean isOver() {
    return getTeamsLeft() == 1;
  }

  public int getEyeNumber() {
    return storm.getEyeNumber();
  }

  public String getStormPhase() {
    return storm.getPhase();
  }

  public int getPlayersInStorm() {
    return (int) living.stream().filter(Player::isInStorm).count();
  }
}
