package org.stormtrace.study.experience;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.delay.Recorder;
import org.stormtrace.study.delay.RouteDelays;
import org.stormtrace.study.delay.SchemeDelays;
import org.stormtrace.world.Fight;
import org.stormtrace.world.MatchRecord;

/** Measures one match under one scheme, for each player and over all hosts. */
public final class MatchExperience implements Recorder {
  private final SchemeDelays pooled = new SchemeDelays();

  private final PlayerExperience[] players;
  private final List<Fight> fights;
  private List<Duel> duels = List.of();

  /** {@code hasTimeline} chooses the players whose delay is also kept second by second. */
  public MatchExperience(
      MatchRecord match,
      List<Fight> fights,
      RouteDelays routes,
      double stallMs,
      IntPredicate hasTimeline) {
    this.fights = fights;
    long stallPs = Math.round(stallMs * Picoseconds.MILLISECOND);
    players = new PlayerExperience[match.players()];
    for (int player = 0; player < players.length; player++) {

      PlayerTimeline timeline =
          hasTimeline.test(player)
              ? new PlayerTimeline(
                  match.durationS(), match.tracks().get(player).lastSecond(), fightSeconds(player))
              : null;
      players[player] =
          new PlayerExperience(
              routes.downDelayPs(player), routes.upDelayPs(player), stallPs, pooled, timeline);
    }
  }

  private BitSet fightSeconds(int player) {
    BitSet seconds = new BitSet();
    fights.stream()
        .filter(fight -> fight.player() == player || fight.opponent() == player)
        .forEach(fight -> seconds.set(fight.fromS(), fight.toS()));
    return seconds;
  }

  @Override
  public void sent(DelayKind measure, int count) {
    pooled.of(measure).sent(count);
  }

  @Override
  public void arrived(DelayKind measure, int host, long fromPs, long toPs) {
    pooled.of(measure).arrived(toPs - fromPs);
  }

  @Override
  public void sentDown(int host, long sentPs, int sequence, boolean isInFight) {
    if (host < players.length) {
      players[host].sentDown(sentPs, sequence, isInFight);
    } else {
      sent(DelayKind.DOWN, 1);
    }
  }

  @Override
  public void arrivedDown(int host, long sentPs, int sequence, long arrivedPs, boolean isInFight) {
    if (host < players.length) {
      players[host].arrivedDown(sentPs, sequence, arrivedPs, isInFight);
    } else {
      arrived(DelayKind.DOWN, host, sentPs, arrivedPs);
    }
  }

  @Override
  public void lostUp(int player) {
    players[player].up().sent();
  }

  @Override
  public void arrivedUp(int player, long sentPs, long arrivedPs, boolean isInFight) {

    players[player].arrivedUp(sentPs, arrivedPs, isInFight);
  }

  @Override
  public void updatesArrived(int player, long[] sentPs, long arrivedPs) {
    pooled.of(DelayKind.UPDATE).arrived(sentPs, arrivedPs);
  }

  @Override
  public void finish() {
    Stream.of(players).forEach(PlayerExperience::finish);
    duels =
        fights.stream()
            .map(
                fight ->
                    new Duel(
                        fight,
                        players[fight.player()].roundTripMs(fight),
                        players[fight.opponent()].roundTripMs(fight)))
            .toList();
  }

  /** Over players and viewers together. */
  public SchemeDelays pooled() {
    return pooled;
  }

  public List<PlayerExperience> players() {
    return List.of(players);
  }

  /** By end time. */
  public List<Duel> duels() {
    return duels;
  }
}
