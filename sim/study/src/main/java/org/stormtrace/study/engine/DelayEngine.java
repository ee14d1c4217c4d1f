package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.base.settings.Reads;
import org.stormtrace.network.link.Capacity;
import org.stormtrace.network.link.FifoLink;
import org.stormtrace.network.link.Framing;
import org.stormtrace.network.link.Propagation;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.Routes;
import org.stormtrace.study.area.Neighbours;
import org.stormtrace.study.cost.Share;
import org.stormtrace.study.delay.PacketNetwork;
import org.stormtrace.study.delay.Recorder;
import org.stormtrace.study.delay.SchemeTransit;
import org.stormtrace.study.experience.MatchExperience;
import org.stormtrace.study.experience.PlayerTimeline;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.PacketSink;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;

/** Sends one match packet by packet, under each scheme that is added. */
@Reads("study.interest.radius_m")
public final class DelayEngine {
  private final MatchTrace trace;
  private final MatchContext match;
  private final Seeds seeds;
  private final List<DelayRunner.Lane> lanes = new ArrayList<>();

  DelayEngine(MatchTrace trace, MatchContext match) {
    this.trace = trace;
    this.match = match;
    this.seeds = new Seeds(trace.seed()).child(trace.index());
  }

  /**
   * Gives each frame that one scheme puts on the server's link to a tap, in time order. Nothing is
   * lost or held up.
   */
  public static void tapServerLink(
      Comparison study,
      PacketScheme scheme,
      MatchTrace trace,
      FifoLink.Tap down,
      FifoLink.Tap up,
      DoubleConsumer progress) {
    MatchContext match = new MatchContext(trace, study);
    DelayEngine engine = new DelayEngine(trace, match);
    Tree tree = match.routes();
    PacketNetwork.LinkMaker withoutQueues =
        (link, host, isDown) ->
            new FifoLink(
                link == Routes.SERVER_LINK ? Capacity.INSTANT : Capacity.UNLIMITED,
                Framing.NONE,
                new Propagation(isDown ? tree.delayUs(link) : tree.upDelayUs(link)));
    PacketNetwork network =
        new PacketNetwork(tree, tree.players(), withoutQueues, scheme.sendsFromRouters());
    network.down(Routes.SERVER_LINK).attach(down);
    network.up(Routes.SERVER_LINK).attach(up);
    engine.add(scheme, network, Recorder.NONE);
    int[][] nobody = new int[tree.players()][0];
    double durationUs = 1e6 * trace.record().durationS();
    PacketSink shown =
        batch ->
            progress.accept(
                batch.size() == 0 ? 0 : Math.min(1, (double) batch.timeUs(0) / durationUs));
    engine.run(second -> nobody, Overlap.NONE, shown);
  }

  /** New links for a scheme, from which the bytes carried can be read afterwards. */
  PacketNetwork newNetwork(PacketScheme scheme) {
    Tree tree = match.routes();
    return new PacketNetwork(
        tree, tree.players(), new TreeLinks(match, seeds), scheme.sendsFromRouters());
  }

  /** Adds a scheme, and measures what its players get. */
  MatchResult.InTransit add(PacketScheme scheme) {
    PacketNetwork network = newNetwork(scheme);
    MatchExperience experience =
        new MatchExperience(
            match.record(),
            trace.encounters(),
            network,
            match.settings().stallMs(),
            PlayerTimeline.choosePlayers(
                    match.record(),
                    match.settings().timelinePlayers(),
                    match.routes()::accessClassOf)
                ::contains);
    add(scheme, network, experience);
    return new MatchResult.InTransit(experience, network);
  }

  void add(PacketScheme scheme, PacketNetwork network, Recorder recorder) {
    long seed = seeds.child("transit").value();
    Share shared = Share.of(match.settings().sharedShare());
    SchemeTransit transit = new SchemeTransit(scheme, match, network, recorder, seed, shared);
    lanes.add(new DelayRunner.Lane(transit, match, scheme.servesViewers()));
  }

  /** Streams the match's packets through the schemes, and on this thread into {@code alongside}. */
  void run(Overlap overlap, PacketSink alongside) {
    run(
        second -> Neighbours.in(match.record(), second, match.settings().interest()),
        overlap,
        alongside);
  }

  private void run(IntFunction<int[][]> neighbours, Overlap overlap, PacketSink alongside) {
    try (BackgroundPackets background = trace.background().packets();
        DelayRunner runner =
            new DelayRunner(lanes, background, neighbours, match.record().durationS(), overlap)) {
      trace.packets(
          batch -> {
            alongside.accept(batch);
            runner.accept(batch);
          });
      runner.finish();
    }
  }
}
