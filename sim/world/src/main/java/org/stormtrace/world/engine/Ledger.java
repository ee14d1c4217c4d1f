package org.stormtrace.world.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.stormtrace.world.Elimination;
import org.stormtrace.world.Fight;
import org.stormtrace.world.Knockdown;

/** Carries out what the referee has allowed, and writes it down. */
final class Ledger {
  private record OpenFight(int fromS, Player began) {}

  private final List<Elimination> eliminations = new ArrayList<>();
  private final List<Fight> fights = new ArrayList<>();
  private final List<Knockdown> knockdowns = new ArrayList<>();
  private final Map<Set<Player>, OpenFight> openFights = new HashMap<>();
  // Where each knocked player's row is, which gets its end later.
  private final Map<Player, Integer> openKnockdowns = new HashMap<>();
  private final BattleRoyale battle;
  private int teamsOut;

  Ledger(BattleRoyale battle) {
    this.battle = battle;
  }

  void beginFight(Player player, Player opponent) {
    openFights.put(Set.of(player, opponent), new OpenFight(battle.getSecond(), player));
    player.engage(opponent);
    opponent.engage(player);
  }

  void endFight(Player winner, Player loser, Fight.Outcome outcome) {
    OpenFight open = Objects.requireNonNull(openFights.remove(Set.of(winner, loser)));
    winner.disengage(loser);
    loser.disengage(winner);
    if (open.fromS() < battle.getSecond()) {
      Player first = outcome == Fight.Outcome.PARTED ? open.began() : winner;
      Player second = first == winner ? loser : winner;
      fights.add(
          new Fight(open.fromS(), battle.getSecond(), first.number(), second.number(), outcome));
    }
  }

  void knockDown(Player victim, Player by) {
    endFights(victim, by, Fight.Outcome.KNOCKED);
    victim.setKnocked(true);
    openKnockdowns.put(victim, knockdowns.size());
    int second = battle.getSecond();
    knockdowns.add(
        new Knockdown(second, victim.number(), by.number(), second, Knockdown.Outcome.REVIVED));
  }

  void endKnockdown(Player player, Knockdown.Outcome outcome) {
    player.setKnocked(false);
    int row = Objects.requireNonNull(openKnockdowns.remove(player));
    Knockdown open = knockdowns.get(row);
    knockdowns.set(
        row, new Knockdown(open.timeS(), open.player(), open.by(), battle.getSecond(), outcome));
  }

  void eliminate(Player victim, Player killer, Elimination.Cause cause) {
    takeOut(victim, killer, cause);
    List<Player> mates = victim.livingMates();
    if (mates.stream().allMatch(Player::isKnocked)) {
      mates.forEach(mate -> takeOut(mate, killer, cause));
      teamsOut++;
    }
  }

  private void takeOut(Player victim, Player killer, Elimination.Cause cause) {
    boolean byFight = cause == Elimination.Cause.FIGHT;
    endFights(victim, killer, byFight ? Fight.Outcome.ELIMINATED : Fight.Outcome.PARTED);
    if (victim.isKnocked()) {
      endKnockdown(victim, Knockdown.Outcome.ELIMINATED);
    }
    victim.leave();
    if (byFight) {
      killer.countKill();
    }
    eliminations.add(
        new Elimination(
            battle.getSecond(),
            victim.number(),
            killer.number(),
            victim.getXM(),
            victim.getYM(),
            battle.getAlive() - 1,
            cause));
  }

  private void endFights(Player loser, Player winner, Fight.Outcome outcome) {
    for (int number : loser.foes()) {
      Player foe = battle.players().get(number);
      endFight(foe, loser, foe == winner ? outcome : Fight.Outcome.PARTED);
    }
  }

  int teamsOut() {
    return teamsOut;
  }

  List<Elimination> eliminations() {
    return eliminations;
  }

  List<Fight> fights() {
    return fights;
  }

  List<Knockdown> knockdowns() {
    return knockdowns;
  }
}
