package org.stormtrace.study.result;

import java.util.List;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;

/**
 * The figures that a stored study of one format version has for each scheme. A released version
 * never changes: a new {@link Metric} reaches the files by a new version here.
 *
 * @param added the figures that version 1 lacks. In tables they follow all of its columns.
 */
public record StudyFormat(int version, List<String> added) {
  /** Those of version 1. */
  public static final List<String> FIRST_FIGURES =
      List.of(
          "server_egress_bytes",
          "server_ingress_bytes",
          "link_bytes",
          "peak_egress_bps",
          "p95_egress_bps",
          "mean_egress_bps",
          "egress_saving",
          "ingress_saving",
          "link_saving",
          "peak_egress_saving",
          "spectator_load_removed");

  private static final List<String> SINCE_THREE =
      List.of("down_link_bytes", "down_link_saving", "match_egress_saving");

  /**
   * Version 2 differs in its recipes: in version 1, {@code measured} is today's measured-1. Version
   * 4 differs in keeping scenarios apart.
   */
  private static final List<StudyFormat> VERSIONS =
      List.of(
          new StudyFormat(1, List.of()),
          new StudyFormat(2, List.of()),
          new StudyFormat(3, SINCE_THREE),
          new StudyFormat(4, SINCE_THREE));

  /** What a new study is written in. */
  public static final StudyFormat NEWEST = of(VERSIONS.size());

  /** A version from 1 to the newest. */
  public static StudyFormat of(int version) {
    return VERSIONS.get(version - 1);
  }

  /** The columns of {@code study.csv}, and the keys in {@code study.json}. */
  public List<String> figures() {
    return Stream.concat(FIRST_FIGURES.stream(), added.stream()).toList();
  }

  /** Whether a stored mean may be over the matches of different scenarios. */
  public boolean poolsScenarios() {
    return version < 4;
  }

  List<Metric> metrics() {
    return metrics(figures());
  }

  static List<Metric> metrics(List<String> figures) {
    return figures.stream().map(name -> Names.constant("figure", name, Metric.values())).toList();
  }
}
