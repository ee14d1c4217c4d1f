package org.stormtrace.study.engine;

import static org.stormtrace.study.engine.SlowLinks.US;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.study.delay.DelayKind;

/**
 * The area schemes' updates for {@link DelayReference}. All players must be in one cell, since no
 * rule says in which order the cells of a tick are sent.
 */
final class CellReference {
  private static final long SECOND_PS = SmallMatch.SECOND_US * US;

  /** The frame with one player's update, and when it reached each node. */
  private record Update(int sender, int second, long timePs, Map<Integer, Long> arrivalsPs) {}

  private final Hosts hosts;
  private final SlowLinks links;
  private final Knobs knobs;
  private final int ticks;
  private final long updateBytes;
  private final BiFunction<Integer, Integer, int[]> nearby;
  private final List<Update> updates = new ArrayList<>();

  /** Behind the table's frames and the queries of the same instant. */
  private long rank = 2L * Integer.MAX_VALUE;

  /** {@code nearby} gives those who need a player's updates in a second. */
  CellReference(
      Hosts hosts,
      SlowLinks links,
      Knobs knobs,
      long updateBytes,
      BiFunction<Integer, Integer, int[]> nearby) {
    this.hosts = hosts;
    this.links = links;
    this.knobs = knobs;
    this.ticks = knobs.whole("interest.tick_hz");
    this.updateBytes = updateBytes;
    this.nearby = nearby;
  }

  void send(boolean isPublished) {
    for (int second = 0; second < hosts.record.durationS(); second++) {
      List<Integer> living = living(second);
      for (int tick = 0; tick < ticks; tick++) {
        Set<Integer> tree = AreaReference.treeAt(this::tree, second, tick, knobs);
        if (isPublished) {
          for (int player : living) {
            publish(player, second, tick, tree);
          }
        } else {
          gather(living, second, tick, tree);
        }
      }
    }
  }

  private List<Integer> living(int second) {
    return IntStream.range(0, hosts.record.players())
        .filter(player -> second < hosts.record.tracks().get(player).lastSecond())
        .boxed()
        .toList();
  }

  private Set<Integer> tree(int second) {
    return hosts.links(
        living(second).stream().flatMap(view -> hosts.receivers(view, second).stream()).toList());
  }

  /** One tick's frames. A second's payload is spread as evenly as can be over all of its own. */
  private int[] frames(long payloadBytes, int tick) {
    int count = (int) Math.ceil(payloadBytes / (1472.0 * ticks));
    return IntStream.range(tick * count, (tick + 1) * count)
        .map(
            at ->
                (int)
                    (42
                        + payloadBytes * (at + 1) / count / ticks
                        - payloadBytes * at / count / ticks))
        .toArray();
  }

  private void gather(List<Integer> living, int second, int tick, Set<Integer> tree) {
    long timePs = second * SECOND_PS + tick * SECOND_PS / ticks;
    List<Map<Integer, Long>> byFrame = new ArrayList<>();
    for (int bytes : frames(living.size() * updateBytes, tick)) {
      Map<Integer, Long> arrivalsPs = new HashMap<>();
      byFrame.add(arrivalsPs);
      links.down(timePs, rank++, bytes, 0, tree, arrivalsPs::put);
    }
    for (int at = 0; at < living.size(); at++) {
      updates.add(new Update(living.get(at), second, timePs, byFrame.get(at % byFrame.size())));
    }
  }

  /** The phase is the one thing that this takes from the engine: its stream of random numbers. */
  private void publish(int player, int second, int tick, Set<Integer> tree) {
    long phasePs =
        new Seeds(1).child(0).child("transit").child(player).random().nextLong(SECOND_PS / ticks);
    long timePs = second * SECOND_PS + phasePs + tick * SECOND_PS / ticks;
    Map<Integer, Long> ofLastFrame = Map.of();
    for (int bytes : frames(updateBytes, tick)) {
      Map<Integer, Long> arrivalsPs = new HashMap<>();
      long own = rank++;
      links.up(
          timePs,
          own,
          bytes,
          hosts.node(player),
          1,
          atPs -> {
            links.up(atPs, own, bytes, 1, 0, atServerPs -> {});
            links.down(atPs, own, bytes, 1, tree, arrivalsPs::put);
          });
      ofLastFrame = arrivalsPs;
    }
    updates.add(new Update(player, second, timePs, ofLastFrame));
  }

  void measurePublications(Arrivals arrivals) {
    updates.forEach(update -> measure(update, update.timePs(), arrivals));
  }

  /** An input goes to those who are nearby in the second of the tick that carries it. */
  void measureInput(int player, long sentPs, long atServerPs, Arrivals arrivals) {
    updates.stream()
        .filter(update -> update.sender() == player && update.timePs() > atServerPs)
        .findFirst()
        .ifPresent(update -> measure(update, sentPs, arrivals));
  }

  private void measure(Update update, long fromPs, Arrivals arrivals) {
    for (int other : nearby.apply(update.sender(), update.second())) {
      arrivals.sent(DelayKind.UPDATE, 1);
      Long atPs = update.arrivalsPs().get(hosts.node(other));
      if (atPs != null) {
        arrivals.arrived(DelayKind.UPDATE, other, fromPs, atPs);
      }
    }
  }
}
