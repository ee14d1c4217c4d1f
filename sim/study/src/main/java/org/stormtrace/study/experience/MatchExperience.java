package org.stormtrace.study.experience;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.delay.PacketNetwork;
import org.stormtrace.study.delay.Recorder;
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
      PacketNetwork network,
      double stallMs,
      IntPredicate hasTimeline) {
    this.fights = fights;
    List<BitSet> fightSeconds = Stream.generate(BitSet::new).limit(match.players()).toList();
    for (Fight fight : fights) {
      fightSeconds.get(fight.player()).set(fight.fromS(), fight.toS());
      fightSeconds.get(fight.opponent()).set(fight.fromS(), fight.toS());
    }
    long stallPs = Math.round(stallMs * Picoseconds.MILLISECOND);
    players = new PlayerExperience[match.players()];
    for (int player = 0; player < players.length; player++) {
      BitSet seconds = fightSeconds.get(player);
      PlayerTimeline timeline =
          hasTimeline.test(player)
              ? new PlayerTimeline(
                  match.durationS(), match.tracks().get(player).lastSecond(), seconds)
              : null;
      players[player] =
          new PlayerExperience(
              network.downDelayPs(player), network.upDelayPs(player), stallPs, seconds, timeline);
    }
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
  public void sentDown(int host, long sentPs, boolean isInFight) {
    sent(DelayKind.DOWN, 1);
    if (host < players.length) {
      players[host].sentDown(sentPs, isInFight);
    }
  }

  @Override
  public void arrivedDown(int host, long sentPs, long arrivedPs, boolean isInFight) {
    arrived(DelayKind.DOWN, host, sentPs, arrivedPs);
    if (host < players.length) {
      players[host].arrivedDown(sentPs, arrivedPs, isInFight);
    }
  }

  @Override
  public void sentUp(int player) {
    sent(DelayKind.UP, 1);
    players[player].up().sent();
  }

  @Override
  public void arrivedUp(int player, long sentPs, long arrivedPs) {
    arrived(DelayKind.UP, player, sentPs, arrivedPs);
    players[player].arrivedUp(sentPs, arrivedPs);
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
