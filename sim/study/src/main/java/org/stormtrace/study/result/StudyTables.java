package org.stormtrace.study.result;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
 * number of its own.
 */
public final class StudyTables {
  public static final String LOAD_FILE = "load.csv";
  public static final String FIGURES_FILE = "study.csv";
  public static final String SCENARIO_COLUMN = "scenario";
  private static final String LINKS_FILE = "links.csv";
  private static final String GROUPS_FILE = "groups.csv";
  private static final String LATENCY_FILE = "latency.csv";

  /** Those that every study has. */
  public static final List<String> FILES =
      List.of(FIGURES_FILE, LINKS_FILE, LOAD_FILE, GROUPS_FILE);

  private static final List<String> BEFORE_SEED = StudyFormat.FIRST_FIGURES;
  private static final List<String> AFTER_SEED = StudyFormat.NEWEST.added();

  private final List<String> labels;
  private final OutputFile figures;
  private final OutputFile links;
  private final OutputFile load;
  private final OutputFile groups;
  private final @Nullable OutputFile latency;

  /** {@code labels} has that of each scenario. */
  public StudyTables(OutputFolder folder, boolean hasLatency, List<String> labels) {
    this.labels = labels;
    String last = "seed" + ifSeveral(SCENARIO_COLUMN);
    figures =
        start(
            folder,
            FIGURES_FILE,
            cells("scheme", String.join(",", BEFORE_SEED), "seed", String.join(",", AFTER_SEED))
                + ifSeveral(SCENARIO_COLUMN, "label"));
    links =
        start(
            folder,
            LINKS_FILE,
            "scheme,from,to,kind,down_bytes,up_bytes,peak_down_bps,peak_up_bps," + last);
    load = start(folder, LOAD_FILE, "scheme,time_s,egress_bytes,ingress_bytes," + last);
    groups = start(folder, GROUPS_FILE, "receivers,view_seconds," + last);
    latency =
        hasLatency
            ? start(
                folder,
                LATENCY_FILE,
                "scheme,measure,packets,lost,mean_ms,p50_ms,p95_ms,p99_ms,max_ms," + last)
            : null;
  }

  /** The further cells that only a study of several scenarios has. */
  private String ifSeveral(Object... values) {
    return labels.size() > 1 ? "," + cells(values) : "";
  }

  private static OutputFile start(OutputFolder folder, String name, String columns) {
    OutputFile file = folder.create(name);
    file.write(("match," + columns + "\n").getBytes(StandardCharsets.UTF_8));
    return file;
  }

  public void add(MatchResult result, int scenario) {
    result.loads().keySet().forEach(scheme -> add(result, scenario, scheme));
    String last = result.seed() + ifSeveral(scenario);
    write(
        groups,
        result,
        result.viewSecondsBySize().entrySet().stream()
            .map(size -> cells(size.getKey(), size.getValue(), last)));
    if (latency != null) {
      write(
          latency,
          result,
          result.inTransit().keySet().stream()
              .flatMap(scheme -> latencyRows(result, scheme))
              .map(row -> cells(row, last)));
    }
  }

  private static Stream<String> latencyRows(MatchResult result, String scheme) {
    return Stream.of(DelayKind.values())
        .map(
            measure -> {
              Delays delays = DelayFigures.delays(result, scheme, measure);
              String times =
                  cells(
                      DelayFigures.TIMES.stream()
                          .map(time -> Metric.cell(time.of(delays)))
                          .toArray());
              return cells(scheme, Names.of(measure), delays.packets(), delays.lost(), times);
            });
  }

  private void add(MatchResult result, int scenario, String scheme) {
    Tree tree = result.tree();
    Load bytes = result.load(scheme);
    String last = result.seed() + ifSeveral(scenario);
    write(
        figures,
        result,
        Stream.of(
            cells(
                    scheme,
                    figureCells(BEFORE_SEED, result, scheme),
                    result.seed(),
                    figureCells(AFTER_SEED, result, scheme))
                + ifSeveral(scenario, CsvText.cell(labels.get(scenario)))));
    write(
        links,
        result,
        IntStream.range(Tree.SERVER_LINK, tree.nodes())
            .mapToObj(link -> cells(scheme, linkCells(tree, bytes, link), last)));
    write(
        load,
        result,
        IntStream.range(0, bytes.durationS())
            .mapToObj(
                second ->
                    cells(
                        scheme,
                        second,
                        bytes.egressBytes(second),
                        bytes.ingressBytes(second),
                        last)));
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

  private static void write(OutputFile file, MatchResult result, Stream<String> rows) {
    file.write(
        rows.map(row -> result.match() + "," + row + "\n")
            .collect(Collectors.joining())
            .getBytes(StandardCharsets.UTF_8));
  }
}
