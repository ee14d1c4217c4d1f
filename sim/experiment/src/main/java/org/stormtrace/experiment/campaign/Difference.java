package org.stormtrace.experiment.campaign;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Changes;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.Stamps;
import org.stormtrace.runner.scenario.Model;

/** Words for the first thing that keeps the rows of two campaigns from being put together. */
final class Difference {
  private Difference() {}

  /** In anything but the number of matches. */
  static Optional<String> between(CampaignDefinition here, CampaignDefinition there) {
    return between(here, there, UnaryOperator.identity());
  }

  /** As {@link #between}, but a former default counts as today's. */
  static Optional<String> besidesDefaults(CampaignDefinition here, CampaignDefinition there) {
    return between(here, there, FormerDefaults::replacedByTodays);
  }

  private static Optional<String> between(
      CampaignDefinition here, CampaignDefinition there, UnaryOperator<Node> asCompared) {
    return inPlugins(here, there)
        .or(
            () ->
                inSettings(asCompared.apply(settings(here)), asCompared.apply(settings(there)))
                    .stream()
                    .findFirst())
        .or(() -> inInputs(here, there));
  }

  static Optional<String> inPlugins(CampaignDefinition here, CampaignDefinition there) {
    if (Set.copyOf(here.plugins()).equals(Set.copyOf(there.plugins()))) {
      return Optional.empty();
    }
    return Optional.of(
        Stamps.changed(there.plugins(), here.plugins()).stream()
            .findFirst()
            .orElse(
                "its plug-ins (%s there, %s here)"
                    .formatted(names(there.plugins()), names(here.plugins()))));
  }

  private static String names(List<PluginStamp> plugins) {
    return plugins.isEmpty()
        ? "none"
        : String.join(" and ", plugins.stream().map(Stamps::describe).toList());
  }

  /** Every setting that differs, with both values. */
  static List<String> inSettings(CampaignDefinition here, CampaignDefinition there) {
    return inSettings(settings(here), settings(there));
  }

  private static List<String> inSettings(Node ours, Node theirs) {
    return Stream.concat(Changes.of(ours, theirs).stream(), Changes.of(theirs, ours).stream())
        .map(Changes.Change::key)
        .map(key -> key + " (" + shown(theirs, key) + " there, " + shown(ours, key) + " here)")
        .distinct()
        .toList();
  }

  private static Node settings(CampaignDefinition outline) {
    return outline.stored().completed().without("matches");
  }

  private static String shown(Node settings, String key) {
    return Names.quote(settings.at(key).map(CampaignDefinition::label).orElse(""));
  }

  private static Optional<String> inInputs(CampaignDefinition here, CampaignDefinition there) {
    return Stream.concat(here.inputs().keySet().stream(), there.inputs().keySet().stream())
        .filter(name -> !here.lines(name).equals(there.lines(name)))
        .filter(name -> !sameModel(here, there, name))
        .map(name -> "the content of " + name)
        .findFirst();
  }

  /** A model is stored in the version of its day, so the same one may have two texts. */
  private static boolean sameModel(
      CampaignDefinition here, CampaignDefinition there, String input) {
    return here.stored().models().contains(input)
        && Stream.of(here, there).allMatch(outline -> outline.inputs().containsKey(input))
        && model(here, input).equals(model(there, input));
  }

  private static Model model(CampaignDefinition outline, String input) {
    return Model.parse(input, String.join("\n", outline.lines(input)));
  }
}
