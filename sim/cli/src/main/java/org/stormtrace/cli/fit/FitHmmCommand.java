package org.stormtrace.cli.fit;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.ResultFile;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.fit.hmm.Goodness;
import org.stormtrace.fit.hmm.HmmFit;
import org.stormtrace.fit.hmm.Holdout;
import org.stormtrace.fit.hmm.Training;
import org.stormtrace.fit.hmm.TrainingInput;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.traffic.background.shooter.ModelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "hmm",
    description = "Train the shooters' hidden Markov model on packets, and write a model file.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  stormtrace fit hmm evening.pcapng --holdout 0.5 --out my-game.json",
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
      description = "A capture, a background or packet table, or the folder that holds the table.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "The model file.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Option(names = "--source", paramLabel = "NAME", description = "The source of a mix to train on.")
  @Nullable String source;

  @Mixin CaptureOptions capture = new CaptureOptions();

  @Option(
      names = "--all-clients",
      description = "Train on every client of the flow's server, in a capture taken there.")
  boolean allClients;

  @Option(
      names = "--holdout",
      paramLabel = "SHARE",
      description =
          "Keep the last part of each input, such as 0.5, from training, and score on it.")
  @Nullable String holdout;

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
    double share = holdout == null ? 0 : Flags.parse("--holdout", holdout, FitHmmCommand::share);
    PrintWriter err = spec.commandLine().getErr();
    Training training = new Training(share);
    List<CaptureNotes> readings = new ArrayList<>();
    for (Path path : inputs) {
      TrainingInput input =
          TrainingInput.read(path, source, capture.flow, capture.server, allClients);
      input.flowDescription().ifPresent(err::println);
      CaptureOptions.tell(input.reading(), err);
      readings.add(input.reading());
      training.add(input);
    }
    Training.Result result = training.run(label);
    HmmFit fit = result.fit();
    Holdout scored = result.holdout().orElse(null);
    ResultFile.write(out, ModelFile.KIND, force, ModelFile.text(fit.model()));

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
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(Json.fields(report));
    if (scored != null) {
      fields.put("holdout", scored);
      DriftText.notes(scored, fit.packetsLeftOut()).forEach(err::println);
    }
    fields.put("inputs", readings);
    spec.commandLine().getOut().print(json ? Json.pretty(fields) : describe(report, scored));
  }

  private static double share(String text) {
    String number = text.strip();
    double share =
        number.endsWith("%")
            ? Numbers.parse(number.substring(0, number.length() - 1)).doubleValue() / 100
            : Numbers.parse(number).doubleValue();
    if (!(share > 0 && share < 1)) {
      throw new BadInputException(
          "must be above 0 and below 1, as 0.5 or 50% is, not " + Names.quote(text));
    }
    return share;
  }

  private static String describe(Report report, @Nullable Holdout unseen) {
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
        + (unseen == null
            ? ""
            : "\n  unseen   "
                + Words.count(unseen.serverPackets(), "packet", "packets")
                + " from the server\n    size   "
                + describe(unseen.size())
                + "\n    gap    "
                + describe(unseen.gap())
                + "\n    drift  "
                + DriftText.scores(unseen))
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
