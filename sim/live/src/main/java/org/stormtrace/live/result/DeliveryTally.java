package org.stormtrace.live.result;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.live.measure.DeliveryMatcher;
import org.stormtrace.live.measure.PacketDelivery;
import org.stormtrace.live.measure.RouteBounds;
import org.stormtrace.live.measure.RunLogs;
import org.stormtrace.live.schedule.Assignment;
import org.stormtrace.live.schedule.PlayedFlows;
import org.stormtrace.network.histogram.Delays;
import org.stormtrace.network.link.Picoseconds;
import org.stormtrace.study.delay.DelayKind;
import org.stormtrace.study.experience.MatchExperience;
import org.stormtrace.study.experience.PlayerTimeline;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.Direction;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.world.Fight;

/** Measures a run's deliveries as a study measures its own, and writes each to its table. */
final class DeliveryTally implements DeliveryMatcher.Listener {
  final MatchExperience experience;
  long packets;
  long shared;
  long padded;

  private final int players;
  private final DeliveryTable ofPlayers;
  private final @Nullable DeliveryTable ofBackground;
  private final Map<Direction, Delays> background =
      Map.of(Direction.DOWN, new Delays(), Direction.UP, new Delays());
  private final LongConsumer progress;

  /** {@code progress} hears the match time reached, now and then. */
  DeliveryTally(
      MatchTrace match,
      RunLogs run,
      RouteBounds bounds,
      OutputFolder folder,
      LongConsumer progress) {
    this.progress = progress;
    PlayedFlows flows = run.assignment().flows();
    StudySettings study = run.settings().study();
    players = flows.players();
    Set<Integer> followed =
        PlayerTimeline.choosePlayers(
            match.record(), study.timelinePlayers(), run.assignment()::hostOf);
    experience =
        new MatchExperience(
            match.record(), playedFights(match, run), bounds, study.stallMs(), followed::contains);
    ofPlayers = DeliveryTable.ofPlayers(folder, players);
    ofBackground =
        flows.count() > players
            ? DeliveryTable.ofBackground(folder, flows, match.background().services())
            : null;
  }

  private static List<Fight> playedFights(MatchTrace match, RunLogs run) {
    IntPredicate isPlayed = player -> run.assignment().hostOf(player) != Assignment.NO_HOST;
    return match.encounters().stream()
        .filter(
            fight ->
                fight.toS() * 1_000_000L > run.settings().fromUs()
                    && fight.fromS() * 1_000_000L < run.endUs())
        .filter(fight -> isPlayed.test(fight.player()) || isPlayed.test(fight.opponent()))
        .toList();
  }

  @Override
  public void sent(PacketDelivery packet) {
    packets++;
    shared += packet.isShared ? 1 : 0;
    padded += packet.isPadded ? 1 : 0;
    if (packet.flow >= players) {
      backgroundOf(packet.direction).sent(1);
    } else if (packet.direction == Direction.DOWN) {
      experience.sentDown(packet.flow, inPs(packet.sentUs), packet.seq, packet.isInFight);
    }
  }

  @Override
  public void arrived(PacketDelivery packet) {
    if (packet.flow >= players) {
      backgroundOf(packet.direction).arrived(inPs(packet.delayUs()));
    } else if (packet.direction == Direction.DOWN) {
      experience.arrivedDown(
          packet.flow,
          inPs(packet.sentUs),
          packet.seq,
          inPs(packet.receivedUs()),
          packet.isInFight);
    } else {
      experience.arrivedUp(
          packet.flow, inPs(packet.sentUs), inPs(packet.receivedUs()), packet.isInFight);
    }
  }

  @Override
  public void settled(PacketDelivery packet) {
    boolean isLost =
        packet.sentUs != PacketDelivery.NEVER && packet.receivedUs() == PacketDelivery.NEVER;
    if (isLost && packet.flow < players && packet.direction == Direction.UP) {
      experience.lostUp(packet.flow);
    }
    (packet.flow < players ? ofPlayers : requireNonNull(ofBackground)).add(packet);
    if (packet.seq % 256 == 0) {
      progress.accept(packet.dueUs);
    }
  }

  /** Ends the tables, and gives the delays by the names of their measures. */
  Map<String, Delays> finish() {
    experience.finish();
    ofPlayers.finish();
    Map<String, Delays> measures = new LinkedHashMap<>();
    for (DelayKind kind : List.of(DelayKind.DOWN, DelayKind.UP)) {
      measures.put(Names.of(kind), experience.pooled().of(kind));
    }
    if (ofBackground != null) {
      ofBackground.finish();
      measures.put("background_down", backgroundOf(Direction.DOWN));
      measures.put("background_up", backgroundOf(Direction.UP));
    }
    return measures;
  }

  private Delays backgroundOf(Direction direction) {
    return requireNonNull(background.get(direction));
  }

  private static long inPs(long timeUs) {
    return timeUs * Picoseconds.MICROSECOND;
  }
}
