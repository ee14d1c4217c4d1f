package org.stormtrace.cli.results;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.experiment.verify.Verification;
import org.stormtrace.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "verify",
    description =
        "Check stored results against their checksums, and name each damaged or missing file.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  stormtrace verify traces-out",
      "  stormtrace verify study campaign --json"
    })
public final class VerifyCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Parameters(
      paramLabel = "DIR",
      arity = "1..*",
      description =
          "A bundle, background run, study, campaign, fleet, extract folder or map pack, or a"
              + " folder of them.")
  List<Path> folders = List.of();

  @Option(names = "--json", description = "Print the findings as JSON.")
  boolean json;

  @Override
  public void run() {
    Verification.Result result;
    try (Progress progress = new Progress("Verifying", spec.commandLine().getErr())) {
      result = Verification.run(folders, Report::check, progress);
    }
    spec.commandLine().getOut().print(json ? Json.pretty(result) : describe(result));
    spec.commandLine().getOut().flush();
    if (result.faults() > 0) {
      throw new BadInputException(
          Words.count(result.faults(), "file is", "files are") + " damaged, missing or unreadable");
    }
  }

  private static String describe(Verification.Result result) {
    StringBuilder text = new StringBuilder();
    result.restyled().forEach(file -> text.append("restyled    ").append(file).append('\n'));
    result.damaged().forEach(file -> text.append("damaged     ").append(file).append('\n'));
    result.missing().forEach(file -> text.append("missing     ").append(file).append('\n'));
    result.unreadable().forEach(why -> text.append("unreadable  ").append(why).append('\n'));
    return text
        + "Checked "
        + Words.count(result.files(), "file", "files")
        + " in "
        + Words.count(result.folders(), "folder", "folders")
        + (result.faults() > 0
            ? ".\n"
            : result.restyled().isEmpty()
                ? ": all are whole.\n"
                : ": all are whole; the restyled ones changed in bytes only.\n");
  }
}
