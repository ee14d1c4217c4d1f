package org.stormtrace.cli.results;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.advice.Shell;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.ReportPage;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description =
        "Write one self-contained HTML page for a bundle, study, campaign, fleet or live run.",
    footer = {
      "%nExamples:",
      "  stormtrace report traces-out/match-000000",
      "  stormtrace report study --out study.html",
      "  stormtrace report live --study delays"
    })
public final class ReportCommand extends Subcommand {

  @Parameters(paramLabel = "DIR", description = "A bundle, study, campaign, fleet or live run.")
  @SuppressWarnings("NullAway.Init")
  Path results;

  @Option(
      names = "--study",
      paramLabel = "DIR",
      description = "For a live run: a study of its match with --latency, to set beside it.")
  @Nullable Path study;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: report.html in DIR.")
  @Nullable Path out;

  @Option(names = "--force", description = "Replace a page that stormtrace wrote.")
  boolean force;

  @Option(names = "--json", description = "Print the page's path as JSON.")
  boolean json;

  @Override
  public void run() {
    Path folder = ResultStore.folderAt(results);
    Path page = out == null ? folder.resolve(ReportPage.FILE).normalize() : out;
    if (study == null) {
      Report.write(folder, page, force, this::note);
    } else {
      Report.writeBeside(folder, ResultStore.folderAt(study), page, force);
    }
    print(json ? Json.pretty(Map.of("out", page.toString())) : "Open " + page + " in a browser.\n");
  }

  /** The last two lines of a command whose results have a page. */
  public static String written(Path results) {
    boolean stale = Files.exists(results.resolve(ReportPage.FILE));
    return "  written  %s\n  see it   %s%s\n"
        .formatted(results, Shell.typed("report", results), stale ? " --force" : "");
  }
}
