package org.stormtrace.study;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.network.access.LastMile;
import org.stormtrace.network.load.NetworkFiles;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.result.ClassFigures;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.MatchTrace;

/**
 * Compares delivery schemes on one network. Immutable, and safe to share among threads. Each method
 * throws {@link BadInputException} for a bad setting, or for a scheme that fails.
 *
 * <pre>{@code
 * StudyResult result = Study.defaults().with("network.topology", "star").run(match);
 * double saving = result.figure("multicast", "egress_saving");
 * }</pre>
 */
public final class Study {
  private final Comparison comparison;

  private Study(
      StudySettings settings, Network network, List<LastMile> lastMiles, Plugins plugins) {
    this.comparison =
        Comparison.of(
            settings,
            network,
            lastMiles,
            plugins,
            cause -> new BadInputException("study: schemes: " + cause));
  }

  /** The six default schemes on the generated network {@code isp}. */
  public static Study defaults() {
    StudySettings settings = StudySettings.DEFAULTS;
    return new Study(settings, Networks.load(settings.network()), List.of(), Plugins.NONE);
  }

  /**
   * Changes any setting of a scenario's section {@code study} by its dotted key, as in {@code
   * with("ndn.face", "ethernet")}. The key may start with {@code study.}, as in a scenario. A key
   * under {@code plugins} changes a scheme that was added.
   */
  public Study with(String key, String value) {
    Node change = Documents.setting("study", key.replaceFirst("(?i)^study\\.", ""), value);
    StudySettings settings = Binder.overlay(change.without(Plugins.SECTION), comparison.settings());
    ClassFigures.checkNames(
        settings.access(), cause -> new BadInputException("study: access: " + cause));
    Network network = comparison.network();
    if (change.find("network").isPresent() || change.find("latency").isPresent()) {
      NetworkFiles files = NetworkFiles.of(settings.network(), null, null);
      network = Networks.load(settings.network(), files, settings.latency());
    }
    Plugins plugins = comparison.plugins().configured(Documents.empty("study"), List.of(change));
    List<LastMile> lastMiles =
        change.find("access").isPresent()
            ? LastMile.load(settings.access(), unused -> null)
            : comparison.lastMiles();
    return new Study(settings, network, lastMiles, plugins);
  }

  /** Adds a scheme of your own to those chosen, in place of any added earlier under its name. */
  public Study withScheme(DeliveryScheme scheme) {
    Plugins more = comparison.plugins().with(DeliveryScheme.class, scheme);
    StudySettings settings = comparison.settings();
    return new Study(
        settings.withSchemes(
            Stream.concat(settings.schemes().stream(), Stream.of(scheme.name())).toList()),
        comparison.network(),
        comparison.lastMiles(),
        more);
  }

  /** Streams a simulated match, or a stored bundle, through every scheme, on this thread. */
  public StudyResult run(MatchTrace trace) {
    if (!trace.hasPackets()) {
      throw new BadInputException(
          "match " + trace.index() + " has movement only, and a study needs its packets");
    }
    return new StudyResult(
        comparison.run(trace, share -> {}), comparison.areaTickHz(trace.tickHz()));
  }
}
