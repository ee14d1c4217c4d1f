package org.stormtrace.experiment.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Rates;
import org.stormtrace.bundle.store.StoredTickRate;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.study.area.InterestSettings;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;
import org.stormtrace.world.spectators.SpectatorSettings;

/** Puts the conditions of a study into words. */
public final class Conditions {
  private static final String UNKNOWN = "not recorded";

  private Conditions() {}

  /**
   * For matches with these stored settings.
   *
   * @param hasHostRates whether the topology's file may give the rates of the server and clients
   */
  public static Assumptions of(
      Node scenario, StudySettings study, OptionalDouble matchTickHz, boolean hasHostRates) {
    return of(Optional.of(scenario), study, matchTickHz, hasHostRates);
  }

  /**
   * For a stored study that does not state its conditions, and may not tell its matches' settings.
   */
  public static Assumptions ofStored(Optional<Node> scenario, Node storedStudy) {
    StudySettings study = Binder.overlayKnown(storedStudy, StudySettings.DEFAULTS);
    return of(scenario, study, OptionalDouble.empty(), false);
  }

  private static Assumptions of(
      Optional<Node> scenario,
      StudySettings study,
      OptionalDouble matchTickHz,
      boolean hasHostRates) {
    Optional<Settings> match = scenario.map(known -> Binder.overlayKnown(known, Settings.DEFAULTS));
    return new Assumptions(
        match.map(known -> spectators(known.spectators())).orElse(UNKNOWN),
        match.map(known -> Integer.toString(known.teamSize())).orElse(UNKNOWN),
        viewers(study),
        Numbers.text(study.sharedShare()),
        scenario.map(known -> background(known.get("background").items())).orElse(UNKNOWN),
        areas(study),
        areaTick(study, matchTickHz),
        study.latency() ? Optional.of(links(study, hasHostRates)) : Optional.empty(),
        Optional.of(study.access())
            .filter(classes -> study.latency() && !classes.isEmpty())
            .map(AccessWords::of),
        Optional.of("a packet is over " + Numbers.text(study.stallMs()) + " ms late")
            .filter(unused -> study.latency()));
  }

  /**
   * The conditions at each point of the campaign that is stored in {@code folder}. Its index does
   * not record whether a topology file gives the rates of hosts, so the words allow for that.
   */
  public static List<Assumptions> atEachPoint(StoredScenario campaign, Path folder) {
    // Release 0.1.0 ignored the rates of hosts.
    boolean readsHostRates = !FormerDefaults.predateFraming(campaign.written());
    List<Assumptions> all = new ArrayList<>();
    for (Node point : campaign.atEachPoint()) {
      StudySettings study = Binder.overlayKnown(point.get("study"), StudySettings.DEFAULTS);
      OptionalDouble tickHz =
          study.sendsAreaUpdates() ? tickHz(point, folder) : OptionalDouble.empty();
      all.add(of(point, study, tickHz, readsHostRates && hasTopologyFile(study)));
    }
    return all;
  }

  private static boolean hasTopologyFile(StudySettings study) {
    return !Networks.isBuiltIn(study.network().topology());
  }

  private static OptionalDouble tickHz(Node point, Path folder) {
    return StoredTickRate.of(
        point,
        model ->
            Model.isBuiltIn(model)
                ? Optional.empty()
                : Optional.of(Documents.read(folder.resolve(model))));
  }

  /** Whether a plug-in decides what spectators do. */
  public static boolean isByPlugin(SpectatorSettings settings) {
    return !settings.policy().map(Strategies.POLICY.builtInNames()::contains).orElse(true);
  }

  private static String spectators(SpectatorSettings settings) {
    if (isByPlugin(settings)) {
      return "as the plug-in '" + settings.policy().orElseThrow() + "' decides";
    }
    if (settings.allStay()) {
      return "all stay to the end";
    }
    int medianS = settings.leaveAfterS().orElseThrow();
    String median = settings.leaveSpread() > 0 && medianS > 0 ? "a median of " : "";
    String staying = ", and " + Numbers.percent(settings.stayShare()) + " stay";
    return "leave after " + median + medianS + " s" + (settings.stayShare() > 0 ? staying : "");
  }

  private static String viewers(StudySettings study) {
    int viewers = study.audience().viewers();
    return viewers == 0 ? Assumptions.NONE : String.format(Locale.ROOT, "%,d", viewers);
  }

  private static String areas(StudySettings study) {
    InterestSettings interest = study.interest();
    return study.schemeNames().stream().noneMatch(BuiltInSchemes.AREA_NAMES::contains)
        ? Assumptions.NONE
        : "%s of the payload is about players within %s m, sent by cells of %s m"
            .formatted(
                Numbers.percent(interest.nearbyShare()),
                Numbers.text(interest.radiusM()),
                Numbers.text(interest.cellM()));
  }

  private static Optional<String> areaTick(StudySettings study, OptionalDouble matchTickHz) {
    String source = study.interest().tickHz().isPresent() ? "as set" : "the match's tick rate";
    return study.interest().updatesPerS(matchTickHz).stream()
        .filter(hz -> study.sendsAreaUpdates())
        .mapToObj(hz -> hz + " Hz, " + source)
        .findFirst();
  }

  private static String links(StudySettings study, boolean hasHostRates) {
    NetworkSettings network = study.network();
    String fromFile = "as in the file or else ";
    String ofHosts = (hasHostRates ? fromFile : "") + "unlimited";
    return "server %s, clients %s, routers %s%s; queues of %s packets"
        .formatted(
            network.serverBps().map(Rates::text).orElse(ofHosts),
            clients(study, network.accessBps().map(Rates::text).orElse(ofHosts)),
            hasTopologyFile(study) ? fromFile : "",
            network.defaultBps().map(Rates::text).orElse("unlimited"),
            network.queuePackets());
  }

  private static String clients(StudySettings study, String otherwise) {
    if (study.access().stream().allMatch(each -> each.ratedDirections() == 0)) {
      return otherwise;
    }
    boolean allHaveRates = study.access().stream().allMatch(each -> each.ratedDirections() == 2);
    return "by access class" + (allHaveRates ? "" : " or else " + otherwise);
  }

  static String background(List<Node> sources) {
    return sources.isEmpty()
        ? Assumptions.NONE
        : sources.stream()
            .map(source -> source.isText() ? source.text() : Recipes.spec(source))
            .collect(Collectors.joining(" and "));
  }
}
