package org.stormtrace.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.stormtrace.analysis.hmm.Goodness;
import org.stormtrace.analysis.hmm.HmmFit;
import org.stormtrace.analysis.hmm.PacketSeries;
import org.stormtrace.analysis.hmm.PacketTables;
import org.stormtrace.base.Numbers;
import org.stormtrace.base.io.ResultFile;
import org.stormtrace.base.settings.Json;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.traffic.background.shooter.ModelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "hmm",
    description = "Train the shooters' hidden Markov model on packets, and write a model file.",
    sortOptions = false,
    footer = {
      "%nExample:",
      "  stormtrace fit hmm packets.csv --out my-game.json",
      "  stormtrace background my-game.json --out run"
    })
final class FitHmmCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A background or packet table, the folder that holds it, or a packet log.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "The model file.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Option(names = "--source", paramLabel = "NAME", description = "The source of a mix to train on.")
  @Nullable String source;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The model's label in tables. Default: fitted.")
  String name = "fitted";

  @Option(names = "--force", description = "Replace a model file that stormtrace wrote.")
  boolean force;

  @Option(names = "--json", description = "Print the report as JSON.")
  boolean json;

  private record Report(
      String out,
      int players,
      int serverPackets,
      int clientPackets,
      long packetsLeftOut,
      List<Double> logLikelihood,
      List<Double> stateShares,
      Goodness size,
      Goodness gap) {}

  @Override
  public void run() {
    String label = new Service(name, 1).name();
    ResultFile.checkFree(out, ModelFile.KIND, force);
    HmmFit fit =
        HmmFit.train(
            inputs.stream().map(input -> PacketTables.read(input, source)).toList(),
            label,
            inputs.get(0) + (inputs.size() > 1 ? " and the other inputs" : ""));
    ResultFile.write(out, ModelFile.KIND, force, ModelFile.text(fit.model()));
    PrintWriter err = spec.commandLine().getErr();
    if (fit.packetsLeftOut() > 0) {
      err.println(
          "Note: only the first "
              + Words.count(PacketSeries.MAX_PACKETS, "packet", "packets")
              + " of an input are used.");
    }
    if (fit.clientPackets() == 0) {
      err.println("Note: the data has too few packets from clients, so the model's send none.");
    }
    Report report =
        new Report(
            out.toString(),
            fit.model().players().orElseThrow(),
            fit.serverPackets(),
            fit.clientPackets(),
            fit.packetsLeftOut(),
            fit.logLikelihood(),
            fit.stateShares(),
            fit.size(),
            fit.gap());
    spec.commandLine().getOut().print(json ? Json.pretty(report) : describe(report));
  }

  private static String describe(Report report) {
    StringBuilder text = new StringBuilder("iteration  log-likelihood\n");
    for (int i = 0; i < report.logLikelihood().size(); i++) {
      text.append(
              String.format(
                  Locale.ROOT, "%9d  %14s", i, Numbers.fixed(report.logLikelihood().get(i), 2)))
          .append('\n');
    }
    text.append("Trained on ")
        .append(Words.count(report.serverPackets(), "packet", "packets"))
        .append(" from the server and ")
        .append(Words.count(report.clientPackets(), "packet", "packets"))
        .append(" from ")
        .append(Words.count(report.players(), "player", "players"))
        .append("\n  states ");
    for (int s = 0; s < report.stateShares().size(); s++) {
      text.append(
          "  G" + (s + 1) + " " + Numbers.fixed(100 * report.stateShares().get(s), 2) + "%");
    }
    return text
        + "\n  size     "
        + describe(report.size())
        + "\n  gap      "
        + describe(report.gap())
        + "\n  written  "
        + report.out()
        + "\n";
  }

  private static String describe(Goodness fit) {
    return "R² "
        + Numbers.fixed(fit.rSquared(), 4)
        + ", λ² "
        + Numbers.fixed(fit.lambdaSquared(), 4);
  }
}
