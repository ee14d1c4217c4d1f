package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.experiment.campaign.CampaignPlan.Point;
import org.stormtrace.experiment.study.IdleStudySettings;
import org.stormtrace.runner.scenario.Purpose;
import org.stormtrace.runner.scenario.ScenarioWarnings;

/** Finds what a campaign will not honour, at its points or in its searches. */
final class CampaignWarnings {
  private CampaignWarnings() {}

  /** One line each. */
  static List<String> of(
      List<Point> points, List<BreakEvenSearch> searches, Purpose purpose, List<Node> flags) {
    Function<Point, List<String>> ofSettings =
        point -> ScenarioWarnings.ofSettings(point.scenario(), purpose, flags);
    List<Point> ends = searches.stream().flatMap(search -> search.ends().stream()).toList();
    List<String> warnings = new ArrayList<>();
    for (int number = 0; number < points.size(); number++) {
      List<String> atPoint = new ArrayList<>(ofSettings.apply(points.get(number)));
      // A setting that is idle at a point may be read once a search there moves another.
      for (BreakEvenSearch search : searches) {
        if (search.question().point() == number) {
          search.ends().forEach(end -> atPoint.retainAll(ofSettings.apply(end)));
        }
      }
      warnings.addAll(atPoint);
    }
    List<Point> all = Stream.concat(points.stream(), ends.stream()).toList();
    all.forEach(point -> warnings.addAll(point.study().warnings()));
    warnings.addAll(
        IdleStudySettings.warnings(all.stream().map(CampaignWarnings::use).toList(), flags));
    return warnings.stream().distinct().toList();
  }

  /** Those that a reader of the rows must know of, however they were asked for. */
  static List<String> ofRows(List<Point> points) {
    List<String> warnings = new ArrayList<>();
    for (Point point : points) {
      warnings.addAll(ScenarioWarnings.ofPacing(point.scenario()));
      warnings.addAll(point.study().warnings());
      IdleStudySettings.otherTick(use(point)).ifPresent(warnings::add);
    }
    return warnings;
  }

  private static IdleStudySettings.Use use(Point point) {
    return new IdleStudySettings.Use(
        point.study(), Documents.of(point.scenario().settings()), point.scenario().tickHz());
  }
}
