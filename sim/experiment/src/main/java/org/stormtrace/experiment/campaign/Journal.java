package org.stormtrace.experiment.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.OutputFile;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.study.result.Metric;

/**
 * The rows of an unfinished campaign, one checked line each, so that a kill can tear only the last.
 */
final class Journal {
  static final String FILE = ResultKind.CAMPAIGN_JOURNAL;

  private static final int BLOCK_BYTES = 1 << 20;

  private Journal() {}

  /** The rows before the first that is missing or damaged. Those after it are simply made again. */
  static List<double[]> read(Path folder, List<CampaignPlan.Job> jobs, int columns) {
    Path file = folder.resolve(FILE);
    List<double[]> rows = new ArrayList<>();
    if (!Files.exists(file)) {
      return rows;
    }
    try (BufferedReader in = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
      for (CampaignPlan.Job job : jobs) {
        String line = Objects.requireNonNullElse(in.readLine(), "");
        String cells = line.substring(line.lastIndexOf(' ') + 1);
        String[] figures = cells.split(",", -1);
        if (!line.equals(line(job, cells)) || figures.length != columns) {
          break;
        }
        rows.add(
            Stream.of(figures)
                .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                .toArray());
      }
      return rows;
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  /** Writes the rows so far. */
  static void write(Summary summary, OutputFile file) {
    List<CampaignPlan.Job> jobs = summary.jobs();
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    for (int row = 0; row < summary.rows().size(); row++) {
      lines.writeBytes(bytes(jobs.get(row), summary.rows().get(row)));
      if (lines.size() >= BLOCK_BYTES) {
        file.write(lines.toByteArray());
        lines.reset();
      }
    }
    file.write(lines.toByteArray());
  }

  static void append(Path folder, CampaignPlan.Job job, double[] row) {
    try {
      Files.write(folder.resolve(FILE), bytes(job, row), StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw BadInputException.cannotWrite(folder.resolve(FILE), e);
    }
  }

  private static String cells(double[] row) {
    return DoubleStream.of(row).mapToObj(Metric::cell).collect(Collectors.joining(","));
  }

  private static byte[] bytes(CampaignPlan.Job job, double[] row) {
    return (line(job, cells(row)) + "\n").getBytes(UTF_8);
  }

  private static String line(CampaignPlan.Job job, String cells) {
    String text = job.match() + " " + job.point() + " " + cells;
    CRC32 check = new CRC32();
    check.update(text.getBytes(UTF_8));
    return Long.toHexString(check.getValue()) + " " + text;
  }
}
