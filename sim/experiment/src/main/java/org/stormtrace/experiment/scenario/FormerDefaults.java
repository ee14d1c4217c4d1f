package org.stormtrace.experiment.scenario;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Changes.Change;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.network.load.Networks;
import org.stormtrace.study.scheme.StudySettings;

/**
 * The defaults that have been corrected since results were first stored. An index names every
 * setting of its release, so a key that it lacks has the former value. A user's own scenario file
 * gets today's defaults.
 *
 * <p>Each method takes settings with a section {@code study}: a {@code study.json}, or the scenario
 * of a {@code campaign.json} or a {@code fleet.json}.
 */
public final class FormerDefaults {
  private static final String TOPOLOGY = "study.network.topology";
  private static final Change FRAMING = new Change("study.network.framing", "none");
  private static final Change DELAY_UNIT = new Change("study.network.delay_unit", "ms");

  /** Each key with the value that gives the behaviour of release 0.1.0. */
  private static final List<Change> ALL =
      List.of(
          FRAMING,
          new Change("study.network.routing", "delay"),
          new Change("study.interest.tick_hz", "20"),
          new Change("study.multicast.leave_delay_s", "0"),
          new Change("study.multicast.robustness", "1"),
          new Change("study.multicast.query_bytes", "0"),
          DELAY_UNIT);

  private FormerDefaults() {}

  /** Whether the settings were stored before a default was corrected. */
  public static boolean applyTo(Node stored) {
    return !lacked(stored).isEmpty();
  }

  /** Whether they were stored before links had framing, and a file's rates of hosts were read. */
  static boolean predateFraming(Node stored) {
    return lacked(stored).contains(FRAMING);
  }

  /** Adds the former value of each corrected default that the settings lack. */
  public static Node filledIn(Node stored) {
    Node filled = stored;
    for (Change former : lacked(stored)) {
      // A unit belongs to a file, and must not pass to a file that a flag names later.
      if (!former.equals(DELAY_UNIT) || namesTopologyFile(stored)) {
        filled = filled.merge(Documents.setting(stored.place(), former.key(), former.value()));
      }
    }
    return filled;
  }

  /** Puts today's default in place of each former one, as the same command line would now do. */
  public static Node replacedByTodays(Node settings) {
    for (Change former : ALL) {
      Optional<String> value = settings.at(former.key()).filter(Node::isText).map(Node::text);
      if (value.equals(Optional.of(former.value()))) {
        Node todays = Documents.of(ScenarioFile.Sections.DEFAULTS).at(former.key()).orElseThrow();
        settings = settings.with(former.key(), todays);
      }
    }
    return settings;
  }

  /**
   * A study's settings with today's defaults in place of former ones. An old index brings those
   * values although the user never set them, so they must not cause a warning.
   */
  public static StudySettings asChosen(StudySettings study) {
    if (study.equals(StudySettings.DEFAULTS)) {
      return study;
    }
    Node settings = replacedByTodays(Documents.of(Map.of(StudySettings.SECTION, study)));
    return Binder.overlay(settings.get(StudySettings.SECTION), study);
  }

  private static List<Change> lacked(Node stored) {
    boolean hasStudy = stored.find("study").filter(Node::hasKeys).isPresent();
    return ALL.stream().filter(former -> hasStudy && stored.at(former.key()).isEmpty()).toList();
  }

  private static boolean namesTopologyFile(Node stored) {
    Stream<Node> swept =
        StoredScenario.points(stored).stream().flatMap(point -> point.find(TOPOLOGY).stream());
    return Stream.concat(stored.at(TOPOLOGY).stream(), swept)
        .anyMatch(topology -> topology.isText() && !Networks.isBuiltIn(topology.text()));
  }
}
