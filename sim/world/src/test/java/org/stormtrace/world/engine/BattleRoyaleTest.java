package org.stormtrace.world.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.world.Behaviour;
import org.stormtrace.world.Contestant;
import org.stormtrace.world.Made;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spot;
import org.stormtrace.world.Track;
import org.stormtrace.world.Worlds;
import org.stormtrace.world.model.PaperWorld;
import sim.util.Properties;

class BattleRoyaleTest {
  private static final Seeds SEEDS = new Seeds(5);
  private static final Setup PAPER = new PaperWorld().setup(Worlds.paper(20), Worlds.REAL);
  private static final Behaviour CHASER =
      Made.behaviour(
          now ->
              now.opponentsWithin(500).stream()
                  .findFirst()
                  .map(Contestant::spot)
                  .orElse(now.here()));

  private static void step(BattleRoyale battle, int steps) {
    for (int step = 0; step < steps && !battle.isOver(); step++) {
      battle.schedule.step(battle);
    }
  }

  @Test
  void everyStartPlaysTheSameMatchWhereverTheLastOneStopped() {
    BattleRoyale battle = new BattleRoyale(PAPER, SEEDS);
    battle.start();
    step(battle, 400);
    assertThatThrownBy(battle::record).hasMessageContaining("not over");

    assertThat(battle.play()).isEqualTo(PAPER.play(SEEDS));
    assertThat(battle.schedule.step(battle)).isFalse();
    assertThat(battle.play()).isEqualTo(PAPER.play(SEEDS));
  }

  @Test
  void theOrderInWhichPlayersDecideChangesNothing() {
    List<Integer> order = new ArrayList<>();
    Behaviour noted =
        Made.behaviour(
            now -> {
              order.add(now.player());
              return CHASER.start(now, 0).next(now);
            });
    BattleRoyale battle = new BattleRoyale(Made.with(PAPER, noted, 5), SEEDS);
    MatchRecord first = battle.play();
    List<Integer> firstOrder = List.copyOf(order);
    order.clear();
    battle.setSeed(99);

    assertThat(battle.play()).isEqualTo(first);
    assertThat(order).hasSameSizeAs(firstOrder).isNotEqualTo(firstOrder);
  }

  @Test
  void playersSeeWhoWasNearAtTheSecondsStart() {
    Map<List<Integer>, List<Integer>> seen = new HashMap<>();
    Behaviour watchful =
        Made.behaviour(
            now -> {
              seen.put(
                  List.of(now.player(), now.second()),
                  now.opponentsWithin(400).stream().map(Contestant::number).toList());
              return Spot.near(1200, 1200 + now.player());
            });
    List<Track> tracks = Made.with(PAPER, watchful, 1).play(SEEDS).tracks();

    assertThat(seen.values()).anyMatch(near -> near.size() > 2).anyMatch(List::isEmpty);
    seen.forEach(
        (key, near) -> {
          Track own = tracks.get(key.get(0));
          int before = key.get(1) - 1;
          List<Integer> expected =
              IntStream.range(0, tracks.size())
                  .filter(other -> other != key.get(0) && tracks.get(other).lastSecond() > before)
                  .filter(other -> Worlds.distanceM(own, before, tracks.get(other), before) <= 400)
                  .boxed()
                  .sorted(
                      Comparator.comparingDouble(
                          other -> Worlds.distanceM(own, before, tracks.get(other), before)))
                  .toList();
          assertThat(near).isEqualTo(expected);
        });
  }

  @Test
  void aPlayerWhoWantsToLeaveTheMapWalksAtTheLimitAndStopsAtTheShore() {
    Setup eastward =
        Made.with(
            new PaperWorld()
                .setup(
                    Worlds.rules("{players: 2}"),
                    Worlds.flat(2500, Worlds.box(1000, 1500, 1000, 1500))),
            Made.behaviour(now -> Spot.near(1e6, now.here().yM())),
            4);
    Track track = eastward.play(SEEDS).tracks().get(0);

    int steps = (int) Math.ceil((1500 - track.xM(0)) / 4) - 1;
    assertThat(track.lastSecond()).isGreaterThan(steps);
    for (int second = 0; second <= track.lastSecond(); second++) {
      assertThat(track.xM(second))
          .isCloseTo(track.xM(0) + 4 * Math.min(second, steps), within(1e-6));
      assertThat(track.yMm(second)).isEqualTo(track.yMm(0));
    }
  }

  @Test
  void inspectorsShowTheModelAndItsPlayers() {
    BattleRoyale battle = new BattleRoyale(PAPER, SEEDS);
    MatchRecord match = battle.play();
    Player winner = (Player) battle.field().getAllObjects().get(0);
    int kills =
        (int) match.eliminations().stream().filter(end -> end.killer() == match.winner()).count();

    assertThat(battle.field().size()).isOne();
    assertThat(properties(battle))
        .containsEntry("Second", match.durationS())
        .containsEntry("Alive", 1);
    assertThat(properties(winner))
        .containsEntry("Kills", kills)
        .containsEntry("XM", match.tracks().get(match.winner()).xM(match.durationS()))
        .containsEntry("NearestOpponentM", Double.NaN);
  }

  private static Map<String, Object> properties(Object inspected) {
    Properties properties = Properties.getProperties(inspected);
    Map<String, Object> values = new HashMap<>();
    for (int i = 0; i < properties.numProperties(); i++) {
      values.put(properties.getName(i), properties.getValue(i));
    }
    return values;
  }
}
