package org.stormtrace.study.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.plugin.Contract;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.plugin.Provided;
import org.stormtrace.base.settings.ComponentSettings;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.access.AccessClass;
import org.stormtrace.network.access.LastMile;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.PacketScheme;
import org.stormtrace.study.area.InterestSettings;
import org.stormtrace.study.delay.DelayLimits;
import org.stormtrace.study.ndn.NdnSettings;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.traffic.MatchTrace;
import org.stormtrace.traffic.background.BackgroundPackets;
import org.stormtrace.traffic.overlap.Overlap;

/**
 * A study whose network is loaded and whose schemes are found. Immutable, and safe to share among
 * threads.
 *
 * @param settings with exactly the names of {@code schemes}
 * @param lastMiles the classes of {@code settings.access}, with their traces
 * @param schemes the built-in ones in their own order, and then plug-ins by name
 * @param plugins all that are loaded, with their settings
 * @param stamps those of the schemes that are plug-ins
 */
public record Comparison(
    StudySettings settings,
    Network network,
    List<LastMile> lastMiles,
    List<DeliveryScheme> schemes,
    Plugins plugins,
    List<PluginStamp> stamps) {

  /** Chooses every built-in scheme and every loaded plug-in. */
  private static final String ALL = "all";

  /** {@code refusal} adds the place of the setting {@code schemes} to a fault in it. */
  public static Comparison of(
      StudySettings settings,
      Network network,
      List<LastMile> lastMiles,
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
    for (DeliveryScheme scheme : BuiltInSchemes.ALL) {
      if (chosen.contains(scheme.name()) || scheme.name().equals(BuiltInSchemes.BASELINE)) {
        schemes.add(settings.ofSchemes().configured(DeliveryScheme.class, scheme.name(), scheme));
      }
    }
    List<PluginStamp> stamps = new ArrayList<>();
    for (String name : loaded.stream().filter(chosen::contains).toList()) {
      Provided<DeliveryScheme> found = plugins.find(BuiltInSchemes.CONTRACT, name).orElseThrow();
      if (name.equals(ALL)) {
        throw new BadInputException(
            found.origin() + ": 'all' is a built-in delivery scheme; rename yours");
      }
      schemes.add(GuardedPackets.around(found));
      stamps.add(found.stamp());
    }
    return new Comparison(
        settings.withSchemes(schemes.stream().map(DeliveryScheme::name).toList()),
        network,
        lastMiles,
        List.copyOf(schemes),
        plugins,
        List.copyOf(stamps));
  }

  /** One for each of {@link StudySettings#accessClasses}. */
  List<LastMile> lastMilesInUse() {
    return settings.latency() && !lastMiles.isEmpty() ? lastMiles : List.of(LastMile.DEFAULT);
  }

  /** What the study cannot do as it was asked. Each is one line. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>(network.warnings());
    for (DeliveryScheme scheme : schemes) {
      String named = "the scheme " + Names.quote(scheme.name());
      if (settings.audience().viewers() > 0 && !scheme.servesViewers()) {
        warnings.add(named + " does not serve viewers, so in it each viewer gets a unicast copy");
      }
      if (settings.latency() && !(scheme instanceof PacketScheme)) {
        warnings.add(named + " gives only bytes, so it has no figures of delay or loss");
      }
    }
    boolean ratesClients =
        settings.network().accessBps().isPresent() || !network.hostRates().isEmpty();
    for (int at = 0; settings.latency() && at < settings.access().size(); at++) {
      String key = "study.access." + at + ".";
      if (settings.access().get(at).share().isEmpty()
          && AccessClass.shares(settings.access())[at] < 1e-9) {
        warnings.add(
            "study.access." + at + " has no effect while the other classes' shares add up to 1");
      }
      settings
          .access()
          .get(at)
          .unusedKeys(ratesClients)
          .forEach((own, cause) -> warnings.add(key + own + " has no effect " + cause));
    }
    return warnings;
  }

  /**
   * Adds the components of this study, and the facts that decide which of its settings are read.
   */
  public void addTo(SettingsUse run) {
    SettingsUse.Absence absence = names -> "without the scheme " + String.join(" or ", names);
    for (Contract.BuiltIn scheme : BuiltInSchemes.CONTRACT.builtIn()) {
      boolean isInUse = settings.schemeNames().contains(scheme.name());
      run.component(scheme.name(), scheme.type(), isInUse, absence);
      String key = ComponentSettings.keyOf(scheme.name());
      if (settings.ofSchemes().byKey().containsKey(key)) {
        run.component(scheme.name(), StudySettings.SECTION + "." + key, isInUse, absence);
      }
    }
    stamps.forEach(plugin -> run.component(plugin.name(), GuardedScheme.class, true, absence));
    if (settings.latency()) {
      run.component("latency", DelayEngine.class, true, absence);
    }
    run.fact(
        InterestSettings.NO_NEIGHBOURS,
        !settings.latency() && settings.interest().nearbyShare() == 0);
    List<AccessClass> classes = settings.accessClasses();
    run.fact(NdnSettings.EQUAL_DISTANCES, !settings.latency() && network.hasEdgesEquallyFar());
    settings
        .network()
        .addFacts(
            run,
            network,
            Networks.isBuiltIn(settings.network().topology().strip()),
            classes.stream().anyMatch(each -> each.ratedDirections() > 0));
    run.fact(
        NetworkSettings.CLASSES_HAVE_RATES,
        classes.stream().allMatch(each -> each.ratedDirections() == 2));
    run.fact(NetworkSettings.CLASSES_HAVE_DELAYS, classes.stream().allMatch(AccessClass::hasDelay));
  }

  /** Warns if the area schemes are set to another tick rate than that of the matches. */
  public Optional<String> otherTickRate(OptionalDouble matchTickHz) {
    OptionalInt own = InterestSettings.wholeTicks(matchTickHz);
    OptionalInt used = areaTickHz(matchTickHz);
    if (own.isEmpty() || used.isEmpty() || own.equals(used)) {
      return Optional.empty();
    }
    return Optional.of(
        "study.interest.tick_hz is %s, but the matches' server ticks at %s Hz; with null the area schemes follow the matches"
            .formatted(used.getAsInt(), own.getAsInt()));
  }

  /** One of the schemes by its name, unless it gives only bytes. */
  public Optional<PacketScheme> packetScheme(String name) {
    return packetSchemes().filter(scheme -> scheme.name().equals(name)).findFirst();
  }

  private Stream<PacketScheme> packetSchemes() {
    return schemes.stream().filter(PacketScheme.class::isInstance).map(PacketScheme.class::cast);
  }

  /** By player, the second in which a scheme makes its client leave, as in {@link PacketScheme}. */
  public IntUnaryOperator leavesS(String scheme, MatchTrace trace) {
    MatchContext match = new MatchContext(trace, this);
    Optional<PacketScheme> found = packetScheme(scheme);
    return player -> found.map(own -> own.leavesS(match, player)).orElse(Integer.MAX_VALUE);
  }

  /** Refuses a match that this study cannot take. {@code where} names it. */
  public void checkMatch(String where, int players, OptionalDouble tickHz) {
    if (settings.latency() && players > DelayLimits.MAX_PLAYERS) {
      throw new BadInputException(
          where + ": players: " + DelayLimits.beyond(DelayLimits.MAX_PLAYERS, "with latency"));
    }
    if (settings.latency()
        && settings.timelinePlayers().stream().anyMatch(player -> player >= players)) {
      throw new BadInputException(
          "%s: study.timeline_players: the match's players are numbered from 0 to %s"
              .formatted(where, players - 1));
    }
    if (settings.sendsAreaUpdates() && areaTickHz(tickHz).isEmpty()) {
      throw new BadInputException(
          "%s: the area schemes send at the server's tick rate, which is not known for packets that a plug-in or a program made; give it with the setting study.interest.tick_hz"
              .formatted(where));
    }
  }

  /** How often the area schemes send in a match with this tick rate; empty if none sends. */
  public OptionalInt areaTickHz(OptionalDouble matchTickHz) {
    return settings.sendsAreaUpdates()
        ? settings.interest().updatesPerS(matchTickHz)
        : OptionalInt.empty();
  }

  /** Streams a match's packets through every scheme. {@code progress} hears the share done. */
  public MatchResult run(MatchTrace trace, DoubleConsumer progress) {
    return run(trace, Overlap.NONE, progress);
  }

  /** The same, with the choice of a second thread. Bytes are counted on the caller's. */
  public MatchResult run(MatchTrace trace, Overlap overlap, DoubleConsumer progress) {
    checkMatch("match " + trace.index(), trace.record().players(), trace.tickHz());
    MatchContext match = new MatchContext(trace, this);
    Overlap ofSources = settings.latency() ? Overlap.NONE : overlap;
    try (BackgroundPackets background = ofSources.open(trace.background())) {
      SchemeRunner counter = new SchemeRunner(this, match, background, progress);
      Map<String, MatchResult.InTransit> inTransit = new LinkedHashMap<>();
      if (settings.latency()) {
        DelayEngine engine = new DelayEngine(trace, match);
        packetSchemes().forEach(scheme -> inTransit.put(scheme.name(), engine.add(scheme)));
        engine.run(overlap, counter);
      } else {
        overlap.stream(trace::packets, counter);
      }
      return counter
          .finish(trace.seed(), trace.index())
          .with(Collections.unmodifiableMap(inTransit));
    }
  }
}
