package org.stormtrace.cli.results;

import java.nio.file.Path;
import java.util.List;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.experiment.verify.Verification;
import org.stormtrace.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description =
        "Check stored results against their checksums, and name each damaged or missing file.",
    footer = {
      "%nExamples:",
      "  stormtrace verify traces-out",
      "  stormtrace verify study campaign --json"
    })
public final class VerifyCommand extends Subcommand {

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
    Verification.Result result =
        withProgress("Verifying", progress -> Verification.run(folders, Report::check, progress));
    print(json ? Json.pretty(result) : describe(result));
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
    String verdict =
        result.restyled().isEmpty()
            ? ": all are whole."
            : ": all are whole; the restyled ones changed in bytes only.";
    String checked =
        Words.count(result.files(), "file") + " in " + Words.count(result.folders(), "folder");
    return text + "Checked " + checked + (result.faults() > 0 ? "." : verdict) + "\n";
  }
}
