package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.network.queue.Capacity;
import org.stormtrace.network.queue.FifoLink;
import org.stormtrace.network.queue.Framing;
import org.stormtrace.network.queue.Picoseconds;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.Routes;
import org.stormtrace.study.area.Neighbours;
import org.stormtrace.study.delay.PacketNetwork;
import org.stormtrace.study.delay.Recorder;
import org.stormtrace.study.delay.SchemeTransit;
import org.stormtrace.study.scheme.BuiltInScheme;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;

/** Sends one match packet by packet, under each built-in scheme that is added. */
@Reads("study.interest.radius_m")
public final class DelayEngine {

  private final MatchTrace trace;
  private final MatchContext match;
  private final Network network;
  private final StudySettings settings;
  private final List<SchemeTransit> schemes = new ArrayList<>();

  DelayEngine(MatchTrace trace, MatchContext match, Network network, StudySettings settings) {
    this.trace = trace;
    this.match = match;
    this.network = network;
    this.settings = settings;
  }

  /**
   * Gives each frame that one scheme puts on the server's link to a tap, in time order. Nothing is
   * lost or held up.
   */
  public static void tapServerLink(
      Comparison study,
      BuiltInScheme scheme,
      MatchTrace trace,
      FifoLink.Tap down,
      FifoLink.Tap up,
      DoubleConsumer progress) {
    MatchContext match = new MatchContext(trace, study.network(), study.settings());
    DelayEngine engine = new DelayEngine(trace, match, study.network(), study.settings());
    Tree tree = match.routes();
    PacketNetwork packetNetwork =
        engine.add(
            scheme,
            link -> withoutQueue(link, tree.delayUs(link)),
            link -> withoutQueue(link, tree.upDelayUs(link)),
            Recorder.NONE);
    packetNetwork.down(Routes.SERVER_LINK).attach(down);
    packetNetwork.up(Routes.SERVER_LINK).attach(up);
    int[][] nobody = new int[trace.record().players()][0];
    engine.run(engine.schemes, Overlap.NONE, second -> nobody, progress);
  }

  private static FifoLink withoutQueue(int link, long delayUs) {
    Capacity capacity = link == Routes.SERVER_LINK ? Capacity.INSTANT : Capacity.UNLIMITED;
    return new FifoLink(capacity, Framing.NONE, delayUs * Picoseconds.MICROSECOND);
  }

  /** Adds a scheme on a network of its own, from which the bytes carried can be read afterwards. */
  PacketNetwork add(BuiltInScheme scheme, Recorder recorder) {
    Seeds lossSeeds = new Seeds(trace.seed()).child(trace.index()).child("link loss");
    TreeLinks links = new TreeLinks(match.routes(), network, settings.network(), lossSeeds);
    return add(scheme, links::down, links::up, recorder);
  }

  private PacketNetwork add(
      BuiltInScheme scheme,
      IntFunction<FifoLink> down,
      IntFunction<FifoLink> up,
      Recorder recorder) {
    int players = match.record().players();
    PacketNetwork packetNetwork = new PacketNetwork(match.routes(), players, down, up);
    schemes.add(
        new SchemeTransit(
            packetNetwork,
            players,
            recorder,
            new Seeds(trace.seed()).child(trace.index()).child("transit"),
            transit -> scheme.dispatch(match, transit)));
    return packetNetwork;
  }

  /** With a second thread, each thread generates the packets and runs half of the schemes. */
  void run(Overlap overlap, DoubleConsumer progress) {
    IntFunction<int[][]> neighbours =
        second -> Neighbours.in(match.record(), second, settings.interest());
    if (overlap == Overlap.NONE || schemes.size() == 1) {
      run(schemes, overlap, neighbours, progress);
      return;
    }
    AtomicBoolean isStopped = new AtomicBoolean();
    DoubleConsumer untilStopped =
        unused -> {
          if (isStopped.get()) {
            throw new CancellationException();
          }
        };
    CompletableFuture<Void> other =
        CompletableFuture.runAsync(
            () -> run(everyOther(1), Overlap.NONE, neighbours, untilStopped),
            task -> new Thread(task, "delays").start());
    try {
      run(everyOther(0), Overlap.NONE, neighbours, progress);
      other.join();
    } catch (CompletionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } finally {
      isStopped.set(true);
    }
  }

  private List<SchemeTransit> everyOther(int first) {
    return IntStream.iterate(first, at -> at < schemes.size(), at -> at + 2)
        .mapToObj(schemes::get)
        .toList();
  }

  private void run(
      List<SchemeTransit> some,
      Overlap overlap,
      IntFunction<int[][]> neighbours,
      DoubleConsumer progress) {
    try (BackgroundPackets background = overlap.open(trace.background())) {
      DelayRunner runner = new DelayRunner(match, some, background, neighbours, progress);
      overlap.stream(trace::packets, runner);
      runner.finish();
    }
  }
}
