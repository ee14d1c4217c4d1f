package org.stormtrace.study.engine;

import java.util.function.DoubleConsumer;
import org.stormtrace.base.random.Seeds;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.result.MatchResult;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.world.MatchRecord;

/** Compares delivery schemes on one network. Immutable, and safe to share among threads. */
public record Study(StudySettings settings, Network network) {
  /** Streams a match's packets through every scheme. {@code progress} hears the share done. */
  public MatchResult run(MatchTrace trace, DoubleConsumer progress) {
    MatchRecord match = trace.record();
    Tree tree =
        new Tree(
            network,
            settings.network(),
            new Seeds(trace.seed()).child(trace.index()),
            match.players());
    try (BackgroundPackets background = trace.background().packets()) {
      SchemeRunner feed = new SchemeRunner(settings, tree, match, background, progress);
      trace.packets(feed);
      return feed.finish(trace.seed(), trace.index());
    }
  }
}
