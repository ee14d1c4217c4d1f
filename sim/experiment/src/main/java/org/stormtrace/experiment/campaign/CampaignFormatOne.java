package org.stormtrace.experiment.campaign;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.study.result.StudyFormat;

/**
 * Format version 1, frozen. A table that a spreadsheet has saved again is checked by writing it
 * this way and comparing checksums, so nothing here may change, or follow today's metrics, schemes
 * or rules for cells.
 */
class CampaignFormatOne implements CampaignFormat {
  /** Any other scheme follows these, by name. */
  private static final List<String> FIRST_SCHEMES =
      List.of("unicast", "unicast-leave", "multicast", "relay", "ndn", "ndn-push");

  private static final List<String> OF_THE_MATCH =
      List.of("duration_s", "mean_group_size", "largest_group_size");

  /** Those of a study in version 1, which never change either. */
  private static final List<String> OF_EACH_SCHEME = StudyFormat.of(1).figures();

  @Override
  public int version() {
    return 1;
  }

  @Override
  public List<String> inOrder(Collection<String> schemes) {
    return Stream.concat(
            FIRST_SCHEMES.stream().filter(schemes::contains), schemes.stream().sorted())
        .distinct()
        .toList();
  }

  @Override
  public List<String> columns(List<String> schemes) {
    List<String> columns = new ArrayList<>(OF_THE_MATCH);
    for (String scheme : schemes) {
      OF_EACH_SCHEME.forEach(figure -> columns.add(scheme.replace('-', '_') + "_" + figure));
    }
    return List.copyOf(columns);
  }

  @Override
  public void write(Summary summary, Writer out) throws IOException {
    CampaignDefinition outline = summary.outline();
    List<String> swept =
        outline.points().get(0).values().keySet().stream()
            .filter(key -> !key.equals("seed"))
            .toList();
    out.write(
        line(Stream.of("match", "point", "seed"), swept.stream(), outline.columns().stream()));
    List<CampaignPlan.Job> jobs = outline.jobs(summary.shard());
    for (int row = 0; row < summary.rows().size(); row++) {
      CampaignPlan.Job job = jobs.get(row);
      CampaignDefinition.Point point = outline.points().get(job.point());
      out.write(
          line(
              Stream.<Number>of(job.match(), job.point(), point.seed()).map(Object::toString),
              swept.stream().map(key -> settingCell(point.values().getOrDefault(key, ""))),
              DoubleStream.of(summary.rows().get(row)).mapToObj(CampaignFormatOne::figureCell)));
    }
  }

  private static String line(Stream<String> job, Stream<String> swept, Stream<String> figures) {
    return String.join(",", Stream.concat(Stream.concat(job, swept), figures).toList()) + "\n";
  }

  /** The shortest decimal that reads back as the same number. */
  private static String figureCell(double value) {
    return Double.isNaN(value) ? "" : Numbers.text(value);
  }

  /** An apostrophe keeps a spreadsheet from taking text for a formula. */
  private static String settingCell(String text) {
    if (text.matches("-?[\\d.]+")) {
      return text;
    }
    String safe = text.matches("(?s)\\s*[=+@-].*") ? "'" + text : text;
    return safe.matches("(?s).*[,;\"\\p{Cc}].*") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }
}
