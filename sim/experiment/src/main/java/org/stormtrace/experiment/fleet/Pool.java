package org.stormtrace.experiment.fleet;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Json;
import org.stormtrace.experiment.engine.Work;
import org.stormtrace.experiment.fleet.link.FrameSource;
import org.stormtrace.experiment.fleet.link.MatchFrames;
import org.stormtrace.experiment.fleet.load.BothWays;
import org.stormtrace.experiment.fleet.load.MatchLoad;
import org.stormtrace.runner.scenario.PlayedMatch;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.engine.DelayEngine;
import org.stormtrace.study.engine.Load;
import org.stormtrace.world.MatchRecord;
import org.stormtrace.world.Spectating;
import org.stormtrace.world.Track;

/**
 * The distinct matches of a fleet, numbered from 0. It caches each match's frames, so each machine
 * of a cluster makes them once.
 */
final class Pool implements Work<Pool>, FrameSource {
  private final FleetPlan plan;
  private final Map<Integer, MatchFrames> frames = new ConcurrentHashMap<>();
  private final Object[] locks;

  /** One match's load, and its {@link #players} in each second. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record CountedMatch(MatchLoad load, long[] players) implements Serializable {}

  /** Counts one match's bytes and players. */
  record LoadJob(int number) implements Job<Pool, CountedMatch> {
    @Override
    public CountedMatch run(Pool pool, DoubleConsumer progress) {
      return pool.load(number, progress);
    }
  }

  /** Makes one match's frames, and counts them. */
  record FramesJob(int number) implements Job<Pool, MatchFrames.Counts> {
    @Override
    public MatchFrames.Counts run(Pool pool, DoubleConsumer progress) {
      return pool.frames(number, progress).counts();
    }
  }

  Pool(FleetPlan plan) {
    this.plan = plan;
    this.locks = Stream.generate(Object::new).limit(plan.settings().pool()).toArray();
  }

  /** Plays a match's battle, which is quick. */
  PlayedMatch match(int number) {
    return plan.scenario().simulate(plan.scenario().settings().firstMatch() + number);
  }

  private CountedMatch load(int number, DoubleConsumer progress) {
    PlayedMatch match = match(number);
    Load load = plan.matches().run(match, progress).load(plan.settings().scheme());
    BothWays bytes =
        new BothWays(
            IntStream.range(0, load.durationS()).mapToLong(load::egressBytes).toArray(),
            IntStream.range(0, load.durationS()).mapToLong(load::ingressBytes).toArray());
    long[] clients =
        clients(
            match.record(),
            plan.study().settings().audience().viewers(),
            plan.study().leavesS(plan.settings().scheme(), match));
    return new CountedMatch(new MatchLoad(clients, bytes), players(match.record()));
  }

  /**
   * What a curve of players counts: the clients without the viewers. A scheme that sends spectators
   * away does not change this, so the same matches start under every scheme.
   */
  static long[] players(MatchRecord match) {
    return clients(match, 0, player -> Integer.MAX_VALUE);
  }

  /** By second: the living, the spectators who are still there, and the viewers. */
  private static long[] clients(MatchRecord match, int viewers, IntUnaryOperator leavesS) {
    long[] clients = new long[match.durationS()];
    Arrays.fill(clients, viewers);
    for (Track track : match.tracks()) {
      IntStream.range(0, track.lastSecond()).forEach(second -> clients[second]++);
    }
    for (Spectating stay : match.spectating()) {
      int toS = Math.min(stay.toS(), leavesS.applyAsInt(stay.player()));
      IntStream.range(stay.fromS(), toS).forEach(second -> clients[second]++);
    }
    return clients;
  }

  @Override
  public MatchFrames frames(int number, DoubleConsumer progress) {
    synchronized (locks[number]) {
      MatchFrames made = frames.get(number);
      if (made == null) {
        PacketScheme scheme = plan.packetScheme().orElseThrow();
        made =
            MatchFrames.record(
                plan.framing(),
                (down, up) ->
                    DelayEngine.tapServerLink(
                        plan.study(), scheme, match(number), down, up, progress));
        frames.put(number, made);
      }
      return made;
    }
  }

  @Override
  public SortedMap<String, byte[]> pack() {
    SortedMap<String, byte[]> files = new TreeMap<>(plan.inputs());
    files.put(FleetFile.NAME, Json.compact(plan.stored()).getBytes(StandardCharsets.UTF_8));
    return files;
  }

  @Override
  public Unpacker<Pool> unpacker() {
    return (folder, plugins) ->
        new Pool(FleetPlan.load(folder.resolve(FleetFile.NAME), List.of(), plugins));
  }

  @Override
  public Plugins plugins() {
    return plan.scenario().plugins();
  }
}
