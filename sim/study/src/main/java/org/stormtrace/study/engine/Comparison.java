package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.text.Names;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;

/**
 * A study whose network is loaded and whose schemes are found. Immutable, and safe to share among
 * threads.
 *
 * @param settings they list exactly the {@code schemes}, however those were asked for
 * @param schemes the built-in ones in their own order, and then plug-ins by name
 * @param stamps those of the schemes that are plug-ins
 */
public record Comparison(
    StudySettings settings,
    Network network,
    List<DeliveryScheme> schemes,
    List<PluginStamp> stamps) {
  /** The contract's name in messages and stamps. */
  public static final String PLUGIN_KIND = "delivery scheme";

  /** Chooses every built-in scheme and every loaded plug-in. */
  private static final String ALL = "all";

  /** {@code refusal} adds the place of the setting {@code schemes} to a fault in it. */
  public static Comparison of(
      StudySettings settings,
      Network network,
      Plugins plugins,
      Function<String, BadInputException> refusal) {
    List<String> reserved = Stream.concat(BuiltInSchemes.NAMES.stream(), Stream.of(ALL)).toList();
    List<String> loaded = plugins.names(DeliveryScheme.class).stream().sorted().toList();
    List<String> known = Stream.concat(reserved.stream(), loaded.stream()).toList();
    List<String> typed = settings.schemeNames();
    for (String name : typed) {
      if (!known.contains(name)) {
        BadInputException fault = refusal.apply(Names.unknown("scheme", name, known));
        throw loaded.isEmpty()
            ? new Refusal(fault, "if it is a plug-in, load its jar with %s", Choice.PLUGIN)
            : fault;
      }
    }
    List<String> chosen = typed.contains(ALL) ? known : typed;
    List<DeliveryScheme> schemes = new ArrayList<>();
    for (DeliveryScheme scheme : BuiltInSchemes.under(settings)) {
      if (chosen.contains(scheme.name()) || scheme.name().equals(BuiltInSchemes.BASELINE)) {
        schemes.add(scheme);
      }
    }
    List<PluginStamp> stamps = new ArrayList<>();
    for (String name : loaded.stream().filter(chosen::contains).toList()) {
      Optional<Provided<DeliveryScheme>> found =
          plugins.find(DeliveryScheme.class, PLUGIN_KIND, name, reserved);
      schemes.add(new GuardedScheme(found.orElseThrow()));
      stamps.add(found.orElseThrow().stamp());
    }
    return new Comparison(
        settings.withSchemes(schemes.stream().map(DeliveryScheme::name).toList()),
        network,
        List.copyOf(schemes),
        List.copyOf(stamps));
  }

  /** What the study cannot do as it was asked. Each is one line. */
  public List<String> warnings() {
    return Stream.concat(
            network.warnings().stream(),
            schemes.stream()
                .filter(scheme -> settings.audience().viewers() > 0 && !scheme.servesViewers())
                .map(
                    scheme ->
                        "the scheme "
                            + Names.quote(scheme.name())
                            + " does not serve viewers, so in it each viewer gets a unicast copy"))
        .toList();
  }

  /** Streams a match's packets through every scheme. {@code progress} hears the share done. */
  public MatchResult run(MatchTrace trace, DoubleConsumer progress) {
    return run(trace, Overlap.NONE, progress);
  }

  /** The same, with the choice of a second thread for the packets. Schemes run on the caller's. */
  public MatchResult run(MatchTrace trace, Overlap overlap, DoubleConsumer progress) {
    MatchContext match = new MatchContext(trace, network, settings);
    try (BackgroundPackets background = overlap.open(trace.background())) {
      SchemeRunner runner = new SchemeRunner(this, match, background, progress);
      overlap.stream(trace::packets, runner);
      return runner.finish(trace.seed(), trace.index());
    }
  }
}
