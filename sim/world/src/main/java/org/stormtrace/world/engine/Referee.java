package org.stormtrace.world.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.stormtrace.world.Battlefield;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.EliminationRule;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;
import org.stormtrace.world.Mode;
import sim.engine.SimState;
import sim.engine.Steppable;

/** The agent that asks the elimination rule each second, and allows only what is possible. */
final class Referee extends BattleScene implements Steppable, Battlefield {
  private final EliminationRule.Run rule;
  private final Ledger ledger;

  Referee(BattleRoyale battle, EliminationRule.Run rule, Ledger ledger) {
    super(battle);
    this.rule = rule;
    this.ledger = ledger;
  }

  @Override
  public void step(SimState state) {
    rule.judge(this);
    if (battle().isOver()) {
      // Winners who are still down have won too.
      battle().players().stream()
          .filter(Player::isKnocked)
          .forEach(player -> revive(player.number()));
    }
    battle().endSecond();
  }

  @Override
  public List<Contestant> living() {
    List<Contestant> living = new ArrayList<>(battle().getAlive());
    for (Player player : battle().living()) {
      if (player.isAlive()) {
        living.add(player.seen());
      }
    }
    return living;
  }

  @Override
  public Optional<Contestant> find(int player) {
    return Optional.of(numbered(player)).filter(Player::isAlive).map(Player::seen);
  }

  @Override
  public List<Contestant> matesOf(int player) {
    return Player.seen(numbered(player).livingMates());
  }

  @Override
  public int teamsLeft() {
    return battle().getTeamsLeft();
  }

  @Override
  public void eliminate(int victim, int killer) {
    require(victim != killer, victim, "cannot eliminate itself");
    requireOpponents(victim, killer);
    ledger.eliminate(numbered(victim), numbered(killer), Elimination.Cause.FIGHT);
  }

  @Override
  public void loseToStorm(int victim) {
    Player lost = alive(victim);
    require(teamsLeft() > 1, victim, "has won");
    Player killer = lost.lastFoe().filter(Player::isAlive).or(lost::nearestOpponent).orElseThrow();
    ledger.eliminate(lost, killer, Elimination.Cause.STORM);
  }

  @Override
  public void beginFight(int player, int opponent) {
    requireOpponents(player, opponent);
    require(!numbered(player).foes().contains(opponent), player, "is fighting that player already");
    ledger.beginFight(standing(player), standing(opponent));
  }

  @Override
  public void part(int player, int opponent) {
    require(alive(player).foes().contains(opponent), player, "is not fighting player " + opponent);
    ledger.endFight(numbered(player), numbered(opponent), Fight.Outcome.PARTED);
  }

  @Override
  public void knockDown(int victim, int by) {
    requireOpponents(victim, by);
    require(
        !standing(victim).livingMates().stream().allMatch(Player::isKnocked),
        victim,
        "has no mate standing");
    ledger.knockDown(numbered(victim), numbered(by));
  }

  @Override
  public void revive(int player) {
    require(alive(player).isKnocked(), player, "is not knocked down");
    ledger.endKnockdown(numbered(player), Knockdown.Outcome.REVIVED);
  }

  private void requireOpponents(int player, int other) {
    require(
        landed(player).getTeam() != landed(other).getTeam(),
        player,
        "is in the team of player " + other);
  }

  private Player standing(int number) {
    require(!alive(number).isKnocked(), number, "is knocked down");
    return numbered(number);
  }

  private Player landed(int number) {
    require(alive(number).getMode() == Mode.GROUND, number, "has not landed");
    return numbered(number);
  }

  private Player alive(int number) {
    require(numbered(number).isAlive(), number, "is already eliminated");
    return numbered(number);
  }

  private Player numbered(int number) {
    if (number < 0 || number >= battle().players().size()) {
      throw new IllegalArgumentException("there is no player " + number);
    }
    return battle().players().get(number);
  }

  private static void require(boolean holds, int player, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException("player " + player + " " + otherwise);
    }
  }
}
