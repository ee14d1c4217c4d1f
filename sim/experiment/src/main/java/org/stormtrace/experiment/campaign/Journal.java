package org.stormtrace.experiment.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.store.ResultFile;
import org.stormtrace.base.store.ResultKind;

/** Finished rows, each on a line with its CRC, so that a kill can damage only the last row. */
record Journal(Path file) {
  static final String FILE = ResultKind.CAMPAIGN_JOURNAL;

  /** The journal of the unfinished campaign in a folder. */
  static Journal in(Path folder) {
    return new Journal(folder.resolve(FILE));
  }

  /** The rows before the first one that is missing or damaged. Later rows are made again. */
  List<double[]> read(List<CampaignPlan.Job> jobs, int columns) {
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

  static void write(List<CampaignPlan.Job> jobs, List<double[]> rows, OutputStream file) {
    try {
      OutputStream out = new BufferedOutputStream(file, 1 << 20);
      for (int row = 0; row < rows.size(); row++) {
        out.write(bytes(jobs.get(row), rows.get(row)));
      }
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Replaces the file with these rows, which drops a damaged last line. */
  void restart(List<CampaignPlan.Job> jobs, List<double[]> rows) {
    ResultFile.replace(file, out -> write(jobs, rows, out));
  }

  void append(CampaignPlan.Job job, double[] row) {
    try {
      Files.write(file, bytes(job, row), StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw BadInputException.cannotWrite(file, e);
    }
  }

  private static byte[] bytes(CampaignPlan.Job job, double[] row) {
    return (line(job, SummaryTable.figureCells(row)) + "\n").getBytes(UTF_8);
  }

  private static String line(CampaignPlan.Job job, String cells) {
    String text = job.match() + " " + job.point() + " " + cells;
    CRC32 check = new CRC32();
    check.update(text.getBytes(UTF_8));
    return Long.toHexString(check.getValue()) + " " + text;
  }
}
