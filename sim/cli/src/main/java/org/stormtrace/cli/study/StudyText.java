package org.stormtrace.cli.study;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.TextTable;
import org.stormtrace.network.topology.Network;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.Metric;
import org.stormtrace.study.result.ScenarioSummary;
import org.stormtrace.study.result.StudyFile;
import org.stormtrace.study.result.StudySummary;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** A study's results for the terminal. */
final class StudyText {
  private static final List<SchemeColumn> COLUMNS =
      List.of(
          new SchemeColumn("server out", "MB", Metric.SERVER_EGRESS_BYTES),
          new SchemeColumn("saving", "%", Metric.EGRESS_SAVING),
          new SchemeColumn("of match", "%", Metric.MATCH_EGRESS_SAVING),
          new SchemeColumn("server in", "MB", Metric.SERVER_INGRESS_BYTES),
          new SchemeColumn("all links", "MB", Metric.LINK_BYTES),
          new SchemeColumn("saving", "%", Metric.LINK_SAVING),
          new SchemeColumn("downstream", "%", Metric.DOWN_LINK_SAVING),
          new SchemeColumn("mean", "Mbit/s", Metric.MEAN_EGRESS_BPS),
          new SchemeColumn("95%", "Mbit/s", Metric.P95_EGRESS_BPS),
          new SchemeColumn("peak", "Mbit/s", Metric.PEAK_EGRESS_BPS));

  private StudyText() {}

  static String describe(StudyFile file) {
    List<ScenarioSummary> scenarios = file.scenarios();
    StringBuilder text = new StringBuilder(heading(file));
    if (scenarios.size() > 1) {
      scenarios.forEach(scenario -> text.append(oneOfSeveral(scenario)));
      text.append(savingsLegend(scenarios));
      return text + (file.study().latency() ? DelayText.studyLegend("a scenario's matches") : "");
    }
    ScenarioSummary only = scenarios.get(0);
    text.append(savings(only) + savingsLegend(scenarios));
    if (only.latency() != null) {
      text.append(DelayText.ofStudy(only.latency()) + DelayText.studyLegend("all matches"));
    }
    return text + groupsAndLinks(only.results());
  }

  private static String heading(StudyFile file) {
    Network network = file.network();
    int scenarios = file.scenarios().size();
    int matches = file.scenarios().stream().mapToInt(StudyText::matches).sum();
    return "%s%s on %s (%s), server at %s\n"
        .formatted(
            Words.count(matches, "match"),
            scenarios > 1 ? " of " + scenarios + " scenarios" : "",
            Names.quote(network.name()),
            Words.count(network.routers().size(), "router"),
            Names.quote(network.routers().get(network.serverRouter()).name()));
  }

  private static int matches(ScenarioSummary scenario) {
    return scenario.results().matches().size();
  }

  private static String oneOfSeveral(ScenarioSummary scenario) {
    String matches = Words.count(matches(scenario), "match");
    return "\nScenario %s: %s (%s)\n"
            .formatted(scenario.scenario(), oneLine(scenario.label()), matches)
        + savings(scenario)
        + (scenario.latency() == null ? "" : DelayText.ofStudy(scenario.latency()))
        + groupsAndLinks(scenario.results());
  }

  private static String savings(ScenarioSummary scenario) {
    return assumptions("the savings", scenario.assumptions())
        + "\n"
        + table(scenario.results(), scenario.assumptions().hasBackground());
  }

  private static String savingsLegend(List<ScenarioSummary> scenarios) {
    return "\nRates are the server's egress. A negative saving costs more than unicast.\n"
        + legend(
            scenarios.get(0).results().schemes().keySet(),
            scenarios.stream().anyMatch(scenario -> scenario.assumptions().hasBackground()))
        + (scenarios.stream().anyMatch(scenario -> matches(scenario) > 1)
            ? "Figures are means of a match; ± is the 95% confidence interval.\n"
            : "");
  }

  private static String groupsAndLinks(StudySummary results) {
    String mean = Numbers.fixed(results.meanGroupSize().mean(), 1);
    String largest = Numbers.fixed(results.largestGroupSize().mean(), 0);
    StringBuilder text =
        new StringBuilder("  groups   " + mean + " receivers of a view on average");
    text.append(", " + largest + " at most\n");
    var busiest = requireNonNull(results.schemes().get(BuiltInSchemes.BASELINE)).busiestLinks();
    for (var link : busiest.subList(0, Math.min(3, busiest.size()))) {
      String ends = Names.quote(link.from()) + " to " + Names.quote(link.to());
      text.append(
          "  busy     %s, %s by unicast\n".formatted(ends, Words.megabytes((double) link.bytes())));
    }
    return text.toString();
  }

  private static TextTable table(StudySummary results, boolean hasBackground) {
    List<SchemeColumn> columns = new ArrayList<>(COLUMNS);
    columns.removeIf(column -> !hasBackground && column.metric() == Metric.MATCH_EGRESS_SAVING);
    var schemes = results.schemes();
    return SchemeColumn.table(
        columns,
        schemes.keySet(),
        (name, column) -> column.text(requireNonNull(schemes.get(name)).figure(column.metric())));
  }

  static String assumptions(String decided, Assumptions assumptions) {
    StringBuilder text = new StringBuilder("These assumptions decide " + decided + ":\n");
    for (Map.Entry<String, String> item : assumptions.labelled().entrySet()) {
      String label = item.getKey().toLowerCase(Locale.ROOT);
      text.append("  %-14s%s\n".formatted(label, oneLine(item.getValue())));
    }
    return text.toString();
  }

  /** What a reader of a table of savings must know. */
  static String legend(Collection<String> schemes, boolean hasBackground) {
    return "'downstream' is the saving over all links away from the server alone.\n"
        + (hasBackground
            ? "'of match' is the saving in egress without the background traffic.\n"
            : "")
        + (schemes.contains("area-pubsub")
            ? "area-pubsub gives up the server's authority: players get updates that it has not"
                + " checked.\n"
            : "");
  }

  static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
