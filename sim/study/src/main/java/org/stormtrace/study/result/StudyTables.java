package org.stormtrace.study.result;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.CsvText;
import org.stormtrace.base.store.OutputFile;
import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.base.text.Names;
import org.stormtrace.network.queue.Delays;
import org.stormtrace.study.delay.DelayKind;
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
  private static final String LATENCY_FILE = "latency.csv";

  /** The tables that every study has. */
  public static final List<String> FILES =
      List.of(FIGURES_FILE, LINKS_FILE, LOAD_FILE, GROUPS_FILE);

  private static final List<String> BEFORE_SEED = StudyFormat.FIRST_FIGURES;
  private static final List<String> AFTER_SEED = StudyFormat.NEWEST.added();

  private final List<String> labels;
  private final Table figures;
  private final Table links;
  private final Table load;
  private final Table groups;
  private final @Nullable Table latency;

  /** Collects rows for one write, since an {@link OutputFile} opens its file for every write. */
  private static final class Table {
    private final OutputFile file;
    private final StringBuilder rows = new StringBuilder();

    Table(OutputFolder folder, String name, String... columns) {
      file = folder.create(name);
      row("match", String.join(",", columns));
      flush();
    }

    void row(Object... values) {
      rows.append(cells(values)).append('\n');
    }

    void flush() {
      file.write(rows.toString().getBytes(StandardCharsets.UTF_8));
      rows.setLength(0);
    }
  }

  /** {@code labels} has the label of each scenario. */
  public StudyTables(OutputFolder folder, boolean hasLatency, List<String> labels) {
    this.labels = labels;
    String figureColumns =
        cells(String.join(",", BEFORE_SEED), "seed", String.join(",", AFTER_SEED));
    figures =
        new Table(
            folder, FIGURES_FILE, "scheme", figureColumns + ifSeveral(SCENARIO_COLUMN, "label"));
    String last = "seed" + ifSeveral(SCENARIO_COLUMN);
    String linkColumns = "scheme,from,to,kind,down_bytes,up_bytes,peak_down_bps,peak_up_bps";
    links = new Table(folder, LINKS_FILE, linkColumns, last);
    load = new Table(folder, LOAD_FILE, "scheme,time_s,egress_bytes,ingress_bytes", last);
    groups = new Table(folder, GROUPS_FILE, "receivers,view_seconds", last);
    String latencyColumns = "scheme,measure,packets,lost,mean_ms,p50_ms,p95_ms,p99_ms,max_ms";
    latency = hasLatency ? new Table(folder, LATENCY_FILE, latencyColumns, last) : null;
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
    List.of(figures, links, load, groups).forEach(Table::flush);
    if (latency != null) {
      for (String scheme : result.inTransit().keySet()) {
        for (DelayKind measure : DelayKind.values()) {
          Delays delays = DelayFigures.delays(result, scheme, measure);
          latency.row(match, scheme, Names.of(measure), delayCells(delays), last);
        }
      }
      latency.flush();
    }
  }

  private static String delayCells(Delays delays) {
    Stream<String> times = DelayFigures.TIMES.stream().map(time -> Metric.cell(time.of(delays)));
    return cells(delays.packets(), delays.lost(), cells(times.toArray()));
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

  private static String cells(Object... values) {
    return Stream.of(values).map(Object::toString).collect(Collectors.joining(","));
  }
}
