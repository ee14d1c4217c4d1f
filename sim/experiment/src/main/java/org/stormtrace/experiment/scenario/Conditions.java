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
    Settings match = Binder.overlayKnown(scenario, Settings.DEFAULTS);
    return new Assumptions(
        spectators(match.spectators()),
        Integer.toString(match.teamSize()),
        viewers(study),
        Numbers.text(study.sharedShare()),
        background(scenario.get("background").items()),
        areas(study),
        areaTick(study, matchTickHz),
        links(study, hasHostRates));
  }

  /**
   * For a stored study that does not state its conditions, and may not tell its matches' settings.
   */
  public static Assumptions ofStored(Optional<Node> scenario, Node storedStudy) {
    StudySettings study = Binder.overlayKnown(storedStudy, StudySettings.DEFAULTS);
    OptionalDouble tickHz = OptionalDouble.empty();
    return scenario
        .map(known -> of(known, study, tickHz, false))
        .orElseGet(
            () ->
                new Assumptions(
                    UNKNOWN,
                    UNKNOWN,
                    viewers(study),
                    Numbers.text(study.sharedShare()),
                    UNKNOWN,
                    areas(study),
                    areaTick(study, tickHz),
                    links(study, false)));
  }

  /**
   * The conditions at each point of the campaign that is stored in {@code folder}. Its index does
   * not record whether a topology file gives the rates of hosts, so the words allow for that.
   */
  public static List<Assumptions> atEachPoint(StoredScenario campaign, Path folder) {
    // Release 0.1.0 ignored the rates of hosts.
    boolean readsHostRates = !FormerDefaults.applyTo(campaign.written());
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

  private static String spectators(SpectatorSettings settings) {
    Optional<String> plugin =
        settings.policy().filter(name -> !Strategies.POLICY.builtInNames().contains(name));
    if (plugin.isPresent()) {
      return "as the plug-in '" + plugin.get() + "' decides";
    }
    if (settings.allStay()) {
      return "all stay to the end";
    }
    int medianS = settings.leaveAfterS().orElseThrow();
    return "leave after "
        + (settings.leaveSpread() > 0 && medianS > 0 ? "a median of " : "")
        + medianS
        + " s"
        + (settings.stayShare() > 0
            ? ", and " + Numbers.percent(settings.stayShare()) + " stay"
            : "");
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

  private static Optional<String> links(StudySettings study, boolean hasHostRates) {
    NetworkSettings network = study.network();
    String fromFile = "as in the file or else ";
    String ofHosts = (hasHostRates ? fromFile : "") + "unlimited";
    return Optional.of(
            "server %s, clients %s, routers %s%s; queues of %s packets"
                .formatted(
                    network.serverBps().map(Rates::text).orElse(ofHosts),
                    network.accessBps().map(Rates::text).orElse(ofHosts),
                    hasTopologyFile(study) ? fromFile : "",
                    network.defaultBps().map(Rates::text).orElse("unlimited"),
                    network.queuePackets()))
        .filter(unused -> study.latency());
  }

  static String background(List<Node> sources) {
    return sources.isEmpty()
        ? Assumptions.NONE
        : sources.stream()
            .map(source -> source.isText() ? source.text() : Recipes.spec(source))
            .collect(Collectors.joining(" and "));
  }
}
