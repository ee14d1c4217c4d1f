package org.stormtrace.experiment.study;

import static org.stormtrace.base.settings.Idle.when;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Idle;
import org.stormtrace.base.settings.Node;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.network.load.Networks;
import org.stormtrace.network.topology.Network;
import org.stormtrace.network.topology.NetworkSettings;
import org.stormtrace.study.area.InterestSettings;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.scheme.BuiltInSchemes;
import org.stormtrace.study.scheme.StudySettings;

/** Says which settings of a study are {@link Idle}. */
public final class IdleStudySettings {
  private static final List<String> MULTICAST =
      Stream.concat(Stream.of("multicast"), BuiltInSchemes.AREA_NAMES.stream()).toList();

  /** A study, and the scenario and tick rate of some matches on which it runs. */
  public record Use(Comparison comparison, Node scenario, OptionalDouble tickHz) {
    StudySettings study() {
      return comparison.settings();
    }
  }

  private IdleStudySettings() {}

  /**
   * A line for each setting that is idle in all of the uses.
   *
   * @param flags what they set counts as given even at its default, and is called by the flag
   */
  public static List<String> warnings(List<Use> uses, List<Node> flags) {
    List<Idle.Use> sections =
        uses.stream()
            .map(use -> new Idle.Use(asChosen(use.study()), key -> whyIdle(key, use)))
            .toList();
    return Stream.concat(
            new Idle(flags).inSection(StudyPlan.SECTION, StudySettings.DEFAULTS, sections).stream(),
            uses.stream().flatMap(use -> otherTick(use).stream()).distinct())
        .toList();
  }

  /**
   * The same for a fleet, which has one scheme and one link of its own.
   *
   * @param typed the settings before the fleet put its scheme in
   * @param whyNoLink empty if the fleet has a link or a needed rate
   */
  public static List<String> inFleet(
      StudySettings typed, Use use, Optional<String> whyNoLink, List<Node> flags) {
    Function<String, Optional<String>> why =
        key ->
            switch (key) {
              case "schemes" -> Optional.of("in a fleet, whose scheme is fleet.scheme");
              case "latency",
                  "network.server_bps",
                  "network.access_bps",
                  "network.default_bps",
                  "network.queue_packets" ->
                  Optional.of("in a fleet, whose one link has fleet.link_bps and fleet.queue_ms");
              case "network.framing" -> whyNoLink;
              default -> whyIdle(key, use);
            };
    return new Idle(flags)
        .inSection(
            StudyPlan.SECTION, StudySettings.DEFAULTS, List.of(new Idle.Use(asChosen(typed), why)));
  }

  /**
   * Replaces {@link FormerDefaults} with today's defaults. An index of release 0.1.0 brings those
   * values although the user never set them, so they must not cause a warning.
   */
  private static StudySettings asChosen(StudySettings study) {
    Node settings = Documents.of(Map.of(StudyPlan.SECTION, study));
    return Binder.overlay(FormerDefaults.replacedByTodays(settings).get(StudyPlan.SECTION), study);
  }

  private static Optional<String> whyIdle(String key, Use use) {
    StudySettings study = use.study();
    String topology = study.network().topology().strip();
    List<Network.Link> links = use.comparison().network().links();
    return switch (key.replaceFirst("^(multicast|relay|network\\.isp)\\..*", "$1")) {
      case "leave_after_s" -> without(study, List.of("unicast-leave"));
      case "join_delay_s", "multicast" -> without(study, MULTICAST);
      case "relay" -> without(study, List.of("relay"));
      case "shared_share" ->
          when(
              study.schemeNames().stream().allMatch(name -> name.matches("unicast(-leave)?")),
              "in the unicast schemes");
      case "ndn.lead_s", "ndn.cache_s", "ndn.forwarder" ->
          without(study, List.of("ndn"))
              .or(
                  () ->
                      when(
                          !study.latency() && use.comparison().network().hasEdgesEquallyFar(),
                          "on this network, where all clients are equally far from the server"));
      case "ndn.refresh_s" -> without(study, List.of("ndn-push"));
      case "ndn.signature", "ndn.face", "ndn.only_watched", "ndn.name_bytes" ->
          without(study, List.of("ndn", "ndn-push"));
      case "audience.zipf", "audience.switch_mean_s" ->
          when(study.audience().viewers() == 0, "while study.audience.viewers is 0");
      case "interest.nearby_share" -> without(study, BuiltInSchemes.AREA_NAMES);
      case "interest.cell_m", "interest.tick_hz" -> withoutAreas(study);
      // It also says who needs whose updates.
      case "interest.radius_m" -> withoutAreas(study).filter(unused -> !study.latency());
      case "network.server_bps", "network.access_bps" -> withoutLatency(study);
      case "network.default_bps" ->
          withoutLatency(study)
              .or(
                  () ->
                      when(
                          links.stream().allMatch(link -> link.rateBps().isPresent()),
                          "on this network, which has no link between routers without a rate"));
      case "network.queue_packets", "network.framing" ->
          withoutLatency(study).or(() -> when(!hasAnyRate(use), "while no link has a rate"));
      case "network.rate_unit" ->
          withoutLatency(study)
              .or(() -> when(Networks.isBuiltIn(topology), "on a built-in network"));
      case "network.routing", "network.default_delay_ms", "network.delay_unit" ->
          when(Networks.isBuiltIn(topology), "on a built-in network");
      case "network.isp" -> when(!topology.equalsIgnoreCase("isp"), "on any network but isp");
      case "network.team_together_share" ->
          when(
              use.scenario().find("team_size").map(size -> size.text().equals("1")).orElse(true),
              "while team_size is 1");
      default -> Optional.empty();
    };
  }

  /** Names a rate that was set for the area schemes, and is not that of the matches. */
  public static Optional<String> otherTick(Use use) {
    OptionalInt own = InterestSettings.wholeTicks(use.tickHz());
    OptionalInt used = use.comparison().areaTickHz(use.tickHz());
    if (own.isEmpty() || used.isEmpty() || own.equals(used)) {
      return Optional.empty();
    }
    return Optional.of(
        "study.interest.tick_hz is %s, but the matches' server ticks at %s Hz; with null the area schemes follow the matches"
            .formatted(used.getAsInt(), own.getAsInt()));
  }

  private static Optional<String> withoutAreas(StudySettings study) {
    return without(study, BuiltInSchemes.AREA_NAMES)
        .or(
            () ->
                when(
                    study.interest().nearbyShare() == 0, "while study.interest.nearby_share is 0"));
  }

  private static Optional<String> withoutLatency(StudySettings study) {
    return when(!study.latency(), "while study.latency is false");
  }

  private static boolean hasAnyRate(Use use) {
    NetworkSettings settings = use.study().network();
    Network network = use.comparison().network();
    return settings.serverBps().or(settings::accessBps).isPresent()
        || !network.hostRates().isEmpty()
        || network.links().stream()
            .anyMatch(link -> link.rateBps().or(settings::defaultBps).isPresent());
  }

  private static Optional<String> without(StudySettings study, List<String> schemes) {
    return when(
        schemes.stream().noneMatch(study.schemeNames()::contains),
        "without the scheme " + String.join(" or ", schemes));
  }
}
