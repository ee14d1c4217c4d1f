package org.stormtrace.experiment.campaign;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.stormtrace.base.Check;
import org.stormtrace.experiment.scenario.StoredScenario;
import org.stormtrace.study.result.ClassFigures;
import org.stormtrace.study.result.DelayFigures;
import org.stormtrace.study.result.Figures;
import org.stormtrace.study.result.StudyFormat;

/** The names of a row's figures. Stored tables depend on their order in each format version. */
final class SummaryColumns {
  private static final List<String> OF_MATCH =
      List.of("duration_s", "mean_group_size", "largest_group_size");
  private static final int FIRST_WITH_CLASSES = 4;

  private SummaryColumns() {}

  /** {@code schemes} are those of all points. */
  static List<String> of(StoredScenario scenario, List<String> schemes, boolean hasLatency) {
    int version = scenario.formatVersion();
    List<List<String>> groups =
        new ArrayList<>(List.of(StudyFormat.FIRST_FIGURES, StudyFormat.of(version).added()));
    if (hasLatency) {
      groups.add(DelayFigures.names().toList());
    }
    if (hasLatency && version >= FIRST_WITH_CLASSES) {
      List<String> classes =
          scenario.accessClassesAtEachPoint().stream().flatMap(List::stream).toList();
      groups.add(ClassFigures.names(classes).toList());
    }
    List<String> columns = new ArrayList<>(OF_MATCH);
    for (List<String> figures : groups) {
      for (String scheme : schemes) {
        figures.forEach(figure -> columns.add(Figures.column(scheme, figure)));
      }
    }
    Set<String> seen = new HashSet<>();
    for (String column : columns) {
      String clash =
          "two figures would both have the column "
              + column
              + "; rename the plug-in or the access class";
      Check.that(seen.add(column), "study.schemes", clash);
    }
    return List.copyOf(columns);
  }
}
