package org.stormtrace.experiment.campaign;

import java.util.Arrays;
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
import org.stormtrace.runner.scenario.Model;

/** Describes what keeps the rows of two campaigns apart. The number of matches is not compared. */
record Difference(CampaignDefinition here, CampaignDefinition there) {
  /**
   * The first difference in plug-ins, settings or input files.
   *
   * @param allowsFormerDefaults counts a former default as equal to today's. The caller must then
   *     compare rows, with {@link Migration#agreesWith}.
   */
  Optional<String> first(boolean allowsFormerDefaults) {
    UnaryOperator<Node> compared =
        allowsFormerDefaults ? FormerDefaults::replacedByTodays : UnaryOperator.identity();
    return inPlugins().or(() -> inSettings(compared).stream().findFirst()).or(this::inInputs);
  }

  Optional<String> inPlugins() {
    if (Set.copyOf(here.plugins()).equals(Set.copyOf(there.plugins()))) {
      return Optional.empty();
    }
    String lists = "its plug-ins (%s there, %s here)".formatted(plugins(there), plugins(here));
    return Optional.of(
        PluginStamp.changed(there.plugins(), here.plugins()).stream().findFirst().orElse(lists));
  }

  private static String plugins(CampaignDefinition campaign) {
    return campaign.plugins().isEmpty()
        ? "none"
        : String.join(" and ", campaign.plugins().stream().map(PluginStamp::described).toList());
  }

  /** Every setting that differs, with both values. */
  List<String> inSettings() {
    return inSettings(UnaryOperator.identity());
  }

  private List<String> inSettings(UnaryOperator<Node> compared) {
    Node ours = compared.apply(here.stored().completed().without("matches"));
    Node theirs = compared.apply(there.stored().completed().without("matches"));
    return Stream.concat(Changes.of(ours, theirs).stream(), Changes.of(theirs, ours).stream())
        .map(Changes.Change::key)
        .map(key -> key + " (" + shown(theirs, key) + " there, " + shown(ours, key) + " here)")
        .distinct()
        .toList();
  }

  private static String shown(Node settings, String key) {
    return Names.quote(settings.at(key).map(CampaignDefinition::label).orElse(""));
  }

  private Optional<String> inInputs() {
    return Stream.concat(here.inputs().keySet().stream(), there.inputs().keySet().stream())
        .filter(name -> !Arrays.equals(here.inputs().get(name), there.inputs().get(name)))
        .filter(name -> !here.text(name).equals(there.text(name)) && !isSameModel(name))
        .map(name -> "the content of " + name)
        .findFirst();
  }

  /** Releases write the same fitted model in different format versions. */
  private boolean isSameModel(String input) {
    return here.stored().models().contains(input)
        && Stream.of(here, there).allMatch(campaign -> campaign.inputs().containsKey(input))
        && model(here, input).equals(model(there, input));
  }

  private static Model model(CampaignDefinition campaign, String input) {
    return Model.parse(input, campaign.text(input));
  }
}
