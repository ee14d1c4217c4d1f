package org.stormtrace.experiment.scenario;

import java.nio.file.Path;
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
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Slot;
import org.stormtrace.study.area.InterestSettings;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** Puts the conditions of a study into words, from its settings as they are stored. */
public final class Conditions {
  private static final String UNKNOWN = "not recorded";

  private Conditions() {}

  /** The settings of the matches and of their study. A key that is absent has its default. */
  public static Assumptions of(Node scenario, Node study, OptionalDouble matchTickHz) {
    return new Assumptions(
        spectators(scenario),
        scenario.find("team_size").map(Node::text).orElse("1"),
        viewers(study),
        study.get("shared_share").text(),
        background(scenario.get("background").items()),
        areas(study),
        areaTick(study, matchTickHz),
        links(study));
  }

  /** For matches whose settings are not at hand. */
  public static Assumptions ofStudyAlone(Node study) {
    return new Assumptions(
        UNKNOWN,
        UNKNOWN,
        viewers(study),
        study.get("shared_share").text(),
        UNKNOWN,
        areas(study),
        areaTick(study, OptionalDouble.empty()),
        links(study));
  }

  /**
   * The conditions at each point of the campaign that is stored in {@code folder}. Its index does
   * not record whether a topology file gives the rates of hosts, so the words allow for that.
   */
  public static List<Assumptions> atEachPoint(StoredScenario campaign, Path folder) {
    // Release 0.1.0 ignored the rates of hosts.
    boolean readsHostRates = !FormerDefaults.applyTo(campaign.written());
    return campaign.atEachPoint().stream()
        .map(
            point -> {
              Node study = point.get("study");
              Assumptions assumed = of(point, study, tickHz(point, folder));
              return readsHostRates && hasTopologyFile(study) ? assumed.withHostRates() : assumed;
            })
        .toList();
  }

  private static boolean hasTopologyFile(Node study) {
    return study
        .at("network.topology")
        .filter(name -> !Networks.isBuiltIn(name.text()))
        .isPresent();
  }

  private static OptionalDouble tickHz(Node point, Path folder) {
    return hasAreas(point.get("study"))
        ? StoredTickRate.of(
            point,
            model ->
                Model.isBuiltIn(model)
                    ? Optional.empty()
                    : Optional.of(Documents.read(folder.resolve(model))))
        : OptionalDouble.empty();
  }

  private static String spectators(Node scenario) {
    Optional<String> plugin =
        scenario
            .at(Slot.POLICY.key())
            .filter(Node::isText)
            .map(Node::text)
            .filter(name -> !Slot.POLICY.builtIn().contains(name));
    if (plugin.isPresent()) {
      return "as the plug-in '" + plugin.get() + "' decides";
    }
    Node medianS = scenario.get("spectators").get("leave_after_s");
    double stayShare = number(scenario, "spectators.stay_share");
    if (medianS.isNull() || stayShare == 1) {
      return "all stay to the end";
    }
    boolean isSpread =
        number(scenario, "spectators.leave_spread") > 0 && Binder.readInt(medianS) > 0;
    return "leave after "
        + (isSpread ? "a median of " : "")
        + medianS.text()
        + " s"
        + (stayShare > 0 ? ", and " + Numbers.percent(stayShare) + " stay" : "");
  }

  private static String viewers(Node study) {
    int viewers = (int) number(study, "audience.viewers");
    return viewers == 0 ? Assumptions.NONE : String.format(Locale.ROOT, "%,d", viewers);
  }

  private static boolean hasAreas(Node study) {
    return study.get("schemes").items().stream()
        .anyMatch(name -> BuiltInSchemes.AREA_NAMES.contains(name.text().replace('_', '-')));
  }

  private static String areas(Node study) {
    if (!hasAreas(study)) {
      return Assumptions.NONE;
    }
    return "%s of the payload is about players within %s m, sent by cells of %s m"
        .formatted(
            Numbers.percent(number(study, "interest.nearby_share")),
            Numbers.text(number(study, "interest.radius_m")),
            Numbers.text(number(study, "interest.cell_m")));
  }

  private static Optional<String> areaTick(Node study, OptionalDouble matchTickHz) {
    if (!hasAreas(study) || number(study, "interest.nearby_share") == 0) {
      return Optional.empty();
    }
    return study
        .at("interest.tick_hz")
        .filter(Node::isText)
        .map(set -> set.text() + " Hz, as set")
        .or(
            () ->
                InterestSettings.wholeTicks(matchTickHz).stream()
                    .mapToObj(hz -> hz + " Hz, the match's tick rate")
                    .findFirst());
  }

  private static Optional<String> links(Node study) {
    if (study.find("latency").filter(flag -> flag.text().equals("true")).isEmpty()) {
      return Optional.empty();
    }
    Node network = study.get("network");
    return Optional.of(
        "server %s, clients %s, routers %s%s; queues of %s packets"
            .formatted(
                rate(network.get("server_bps")),
                rate(network.get("access_bps")),
                hasTopologyFile(study) ? "as in the file or else " : "",
                rate(network.get("default_bps")),
                network.get("queue_packets").text()));
  }

  private static String rate(Node bps) {
    return bps.isNull() ? "unlimited" : Rates.text(bps.as(Rates::parse).doubleValue());
  }

  static String background(List<Node> sources) {
    return sources.isEmpty()
        ? Assumptions.NONE
        : sources.stream()
            .map(source -> source.isText() ? source.text() : Recipes.spec(source))
            .collect(Collectors.joining(" and "));
  }

  private static double number(Node settings, String key) {
    return settings.at(key).map(value -> value.as(Numbers::parse).doubleValue()).orElse(0.0);
  }
}
