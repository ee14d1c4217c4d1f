package org.stormtrace.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.experiment.campaign.CampaignFile;
import org.stormtrace.experiment.campaign.Summary;
import org.stormtrace.network.access.AccessClass;
import org.stormtrace.study.result.Assumptions;
import org.stormtrace.study.result.Spread;

/**
 * A point of a campaign's sweep as the page draws it.
 *
 * @param settings the values of all swept settings
 * @param label as {@code settings}; if many are swept, only those that differ from point 0
 * @param classes empty without latency
 * @param quantiles evenly spaced from the least to the most; of a few matches they are the values
 *     themselves
 */
record PointView(
    int number,
    String settings,
    String label,
    Map<String, String> conditions,
    boolean hasBackground,
    List<NamedClass> classes,
    Map<String, Spread> figures,
    Map<String, List<Double>> quantiles) {
  /** An access class, with the form that its name has in the summary's columns. */
  record NamedClass(String name, String key) {
    static NamedClass of(String name) {
      return new NamedClass(name, AccessClass.keyOf(name));
    }
  }

  /** Keeps the page of a large sweep small. */
  private static final int MAX_VALUES = 150_000;

  private static final int MAX_QUANTILES = 501;

  /** {@code scenarios} has the settings at each point, and {@code stated} their assumptions. */
  static List<PointView> allOf(Summary summary, List<Node> scenarios, List<Assumptions> stated) {
    List<CampaignFile.Result> results = summary.results();
    int columns = results.size() * summary.definition().columns().size();
    int most = Math.min(MAX_QUANTILES, Math.max(11, MAX_VALUES / columns));
    List<List<String>> classes = summary.definition().stored().accessClassesAtEachPoint();
    List<PointView> points = new ArrayList<>();
    for (CampaignFile.Result result : results) {
      Node scenario = scenarios.get(result.point());
      Assumptions assumptions = stated.get(result.point());
      points.add(
          new PointView(
              result.point(),
              result.label(result),
              result.label(results.get(0)),
              conditions(List.of(scenario), assumptions),
              assumptions.hasBackground(),
              classes.get(result.point()).stream().map(NamedClass::of).toList(),
              result.figures(),
              quantiles(summary, result.point(), most)));
    }
    return points;
  }

  /** The conditions of one or several points, by their headings. */
  static Map<String, String> conditions(List<Node> scenarios, Assumptions assumptions) {
    Map<String, String> conditions = new LinkedHashMap<>();
    conditions.put("Seed", setting(scenarios, "seed"));
    conditions.put("Model", setting(scenarios, "model"));
    conditions.put("Players", setting(scenarios, "players"));
    conditions.put("Network", setting(scenarios, "study.network.topology"));
    conditions.putAll(assumptions.labelled());
    return conditions;
  }

  private static String setting(List<Node> scenarios, String key) {
    Set<String> values = new LinkedHashSet<>();
    for (Node scenario : scenarios) {
      String value = scenario.at(key).map(Node::text).orElse("");
      values.add(value.replace(ResultKind.CAMPAIGN.copiesFolder(), ""));
    }
    return String.join(", ", values);
  }

  private static Map<String, List<Double>> quantiles(Summary summary, int point, int most) {
    List<String> names = summary.definition().columns();
    Map<String, List<Double>> quantiles = new LinkedHashMap<>();
    for (int figure = 0; figure < names.size(); figure++) {
      double[] values =
          DoubleStream.of(summary.column(point, figure)).filter(Double::isFinite).toArray();
      int count = Math.min(values.length, most);
      double[] percents = new double[count];
      Arrays.setAll(percents, rank -> 100.0 * rank / Math.max(1, count - 1));
      double[] atPercents = Spread.quantiles(values, percents);
      quantiles.put(names.get(figure), DoubleStream.of(atPercents).boxed().toList());
    }
    return quantiles;
  }
}
