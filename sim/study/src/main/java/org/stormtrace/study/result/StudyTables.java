package org.stormtrace.study.result;

import static org.stormtrace.study.result.StudyTable.cells;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.CsvText;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.engine.Tree;

/**
 * Writes a study's CSV tables, a match at a time. With several scenarios, each row ends with the
 * number of its scenario.
 */
public final class StudyTables {
  public static final String LOAD_FILE = "load.csv";
  public static final String FIGURES_FILE = "study.csv";
  public static final String SCENARIO_COLUMN = "scenario";
  private static final String LINKS_FILE = "links.csv";
  private static final String GROUPS_FILE = "groups.csv";

  /** The tables that every study has. */
  public static final List<String> FILES =
      List.of(FIGURES_FILE, LINKS_FILE, LOAD_FILE, GROUPS_FILE);

  private static final List<String> BEFORE_SEED = StudyFormat.FIRST_FIGURES;
  private static final List<String> AFTER_SEED = StudyFormat.NEWEST.added();

  private final List<String> labels;
  private final StudyTable figures;
  private final StudyTable links;
  private final StudyTable load;
  private final StudyTable groups;
  private final @Nullable DelayTables delays;

  /** {@code labels} has the label of each scenario. */
  public StudyTables(OutputFolder folder, boolean hasLatency, List<String> labels) {
    this.labels = labels;
    String figureColumns =
        cells(String.join(",", BEFORE_SEED), "seed", String.join(",", AFTER_SEED));
    figures =
        new StudyTable(
            folder, FIGURES_FILE, "scheme", figureColumns + ifSeveral(SCENARIO_COLUMN, "label"));
    String last = "seed" + ifSeveral(SCENARIO_COLUMN);
    String linkColumns = "scheme,from,to,kind,down_bytes,up_bytes,peak_down_bps,peak_up_bps";
    links = new StudyTable(folder, LINKS_FILE, linkColumns, last);
    load = new StudyTable(folder, LOAD_FILE, "scheme,time_s,egress_bytes,ingress_bytes", last);
    groups = new StudyTable(folder, GROUPS_FILE, "receivers,view_seconds", last);
    delays = hasLatency ? new DelayTables(folder, ifSeveral(SCENARIO_COLUMN)) : null;
  }

  /** The further cells that only a study of several scenarios has. */
  private String ifSeveral(Object... values) {
    return labels.size() > 1 ? "," + cells(values) : "";
  }

  public void add(MatchResult result, int scenario) {
    int match = result.match();
    String last = result.seed() + ifSeveral(scenario);
    for (String scheme : result.loads().keySet()) {
      String before = figureCells(BEFORE_SEED, result, scheme);
      String after =
          figureCells(AFTER_SEED, result, scheme)
              + ifSeveral(scenario, CsvText.cell(labels.get(scenario)));
      figures.row(match, scheme, before, result.seed(), after);
      Load bytes = result.load(scheme);
      for (int link = Tree.SERVER_LINK; link < result.tree().nodes(); link++) {
        links.row(match, scheme, linkCells(result.tree(), bytes, link), last);
      }
      for (int second = 0; second < bytes.durationS(); second++) {
        load.row(
            match, scheme, second, bytes.egressBytes(second), bytes.ingressBytes(second), last);
      }
    }
    result.viewSecondsBySize().forEach((size, seconds) -> groups.row(match, size, seconds, last));
    List.of(figures, links, load, groups).forEach(StudyTable::flush);
    if (delays != null) {
      delays.add(result, ifSeveral(scenario));
    }
  }

  private static String figureCells(List<String> names, MatchResult result, String scheme) {
    return cells(
        StudyFormat.metrics(names).stream()
            .map(metric -> Metric.cell(metric.of(result, scheme)))
            .toArray());
  }

  private static String linkCells(Tree tree, Load load, int link) {
    return cells(
        CsvText.cell(tree.name(tree.parent(link))),
        CsvText.cell(tree.name(link)),
        link == Tree.SERVER_LINK ? "server" : tree.isClient(link) ? "client" : "router",
        load.downBytes(link),
        load.upBytes(link),
        8 * load.peakDownBytes(link),
        8 * load.peakUpBytes(link));
  }
}
