package org.stormtrace.study.result;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.stormtrace.base.io.CsvText;
import org.stormtrace.base.io.OutputFile;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.study.engine.Load;
import org.stormtrace.study.engine.MatchResult;
import org.stormtrace.study.engine.Tree;

/** Writes a study's CSV tables, a match at a time. */
public final class StudyTables {
  public static final String LOAD_FILE = "load.csv";

  private final List<Metric> metrics = StudyFormat.NEWEST.metrics();
  private final OutputFile figures;
  private final OutputFile links;
  private final OutputFile load;
  private final OutputFile groups;

  public StudyTables(OutputFolder folder) {
    figures =
        start(folder, "study.csv", "scheme," + String.join(",", StudyFormat.NEWEST.figures()));
    links =
        start(
            folder,
            "links.csv",
            "scheme,from,to,kind,down_bytes,up_bytes,peak_down_bps,peak_up_bps");
    load = start(folder, LOAD_FILE, "scheme,time_s,egress_bytes,ingress_bytes");
    groups = start(folder, "groups.csv", "receivers,view_seconds");
  }

  private static OutputFile start(OutputFolder folder, String name, String columns) {
    OutputFile file = folder.create(name);
    file.write(("match," + columns + ",seed\n").getBytes(StandardCharsets.UTF_8));
    return file;
  }

  public void add(MatchResult result) {
    Tree tree = result.tree();
    result
        .loads()
        .forEach(
            (scheme, bytes) -> {
              write(
                  figures,
                  result,
                  Stream.of(
                      scheme
                          + metrics.stream()
                              .map(metric -> "," + Metric.cell(metric.of(result, scheme)))
                              .collect(Collectors.joining())));
              write(
                  links,
                  result,
                  IntStream.range(Tree.SERVER_LINK, tree.nodes())
                      .mapToObj(link -> scheme + "," + linkCells(tree, bytes, link)));
              write(
                  load,
                  result,
                  IntStream.range(0, bytes.durationS())
                      .mapToObj(
                          second ->
                              scheme
                                  + ","
                                  + second
                                  + ","
                                  + bytes.egressBytes(second)
                                  + ","
                                  + bytes.ingressBytes(second)));
            });
    write(
        groups,
        result,
        result.viewSecondsBySize().entrySet().stream()
            .map(size -> size.getKey() + "," + size.getValue()));
  }

  private static String linkCells(Tree tree, Load load, int link) {
    String kind = link == Tree.SERVER_LINK ? "server" : tree.isClient(link) ? "client" : "router";
    return CsvText.cell(tree.name(tree.parent(link)))
        + ","
        + CsvText.cell(tree.name(link))
        + ","
        + kind
        + ","
        + load.downBytes(link)
        + ","
        + load.upBytes(link)
        + ","
        + 8 * load.peakDownBytes(link)
        + ","
        + 8 * load.peakUpBytes(link);
  }

  private static void write(OutputFile file, MatchResult result, Stream<String> rows) {
    file.write(
        rows.map(row -> result.match() + "," + row + "," + result.seed() + "\n")
            .collect(Collectors.joining())
            .getBytes(StandardCharsets.UTF_8));
  }
}
