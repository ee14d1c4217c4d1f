package org.stormtrace.cli.fit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.ResultFile;
import org.stormtrace.base.text.Names;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.capture.conversation.CaptureNotes;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.fit.hmm.Goodness;
import org.stormtrace.fit.hmm.HmmFit;
import org.stormtrace.fit.hmm.Holdout;
import org.stormtrace.fit.hmm.Training;
import org.stormtrace.fit.hmm.TrainingInput;
import org.stormtrace.traffic.background.Service;
import org.stormtrace.traffic.background.shooter.ModelFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "hmm",
    description = "Train the shooters' hidden Markov model on packets, and write a model file.",
    footer = {
      "%nExamples:",
      "  stormtrace fit hmm evening.pcapng --holdout 0.5 --out my-game.json",
      "  stormtrace fit hmm packets.csv --out my-game.json",
      "  stormtrace background my-game.json --out run"
    })
final class FitHmmCommand extends Subcommand {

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

  @Override
  public void run() {
    String label = new Service(name, 1).name();
    ResultFile.checkFree(out, ModelFile.KIND, force);
    double share = holdout == null ? 0 : Flags.parse("--holdout", holdout, FitHmmCommand::share);
    Training training = new Training(share);
    List<CaptureNotes> readings = new ArrayList<>();
    for (Path path : inputs) {
      TrainingInput input =
          TrainingInput.read(path, source, capture.flow, capture.server, allClients);
      input.flowDescription().ifPresent(this::tell);
      CaptureOptions.tell(input.reading(), this);
      readings.add(input.reading());
      training.add(input);
    }
    Training.Result result = training.run(label);
    HmmFit fit = result.fit();
    Holdout scored = result.holdout().orElse(null);
    ResultFile.write(out, ModelFile.KIND, force, ModelFile.text(fit.model()));

    if (fit.clientPackets() == 0) {
      note("the data has too few packets from clients, so the model's send none.");
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("out", out.toString());
    fields.put("players", fit.model().players().orElseThrow());
    fields.put("server_packets", fit.serverPackets());
    fields.put("client_packets", fit.clientPackets());
    fields.put("packets_left_out", fit.packetsLeftOut());
    fields.put("log_likelihood", fit.logLikelihood());
    fields.put("state_shares", fit.stateShares());
    fields.put("size", fit.size());
    fields.put("gap", fit.gap());
    if (scored != null) {
      fields.put("holdout", scored);
      DriftText.notes(scored, fit.packetsLeftOut()).forEach(this::tell);
    }
    fields.put("inputs", readings);
    print(json ? Json.pretty(fields) : describe(fit, scored));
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

  private String describe(HmmFit fit, @Nullable Holdout unseen) {
    StringBuilder text = new StringBuilder("iteration  log-likelihood\n");
    for (int i = 0; i < fit.logLikelihood().size(); i++) {
      text.append("%9s  %14s\n".formatted(i, Numbers.fixed(fit.logLikelihood().get(i), 2)));
    }
    text.append("Trained on " + Words.count(fit.serverPackets(), "packet") + " from the server");
    text.append(" and " + Words.count(fit.clientPackets(), "packet"));
    text.append(" from " + Words.count(fit.model().players().orElseThrow(), "player"));
    text.append("\n  states ");
    for (int s = 0; s < fit.stateShares().size(); s++) {
      text.append("  G%s %s%%".formatted(s + 1, Numbers.fixed(100 * fit.stateShares().get(s), 2)));
    }
    text.append("\n  size     " + describe(fit.size()));
    text.append("\n  gap      " + describe(fit.gap()));
    if (unseen != null) {
      text.append(
          "\n  unseen   " + Words.count(unseen.serverPackets(), "packet") + " from the server");
      text.append("\n    size   " + describe(unseen.size()));
      text.append("\n    gap    " + describe(unseen.gap()));
      text.append("\n    drift  " + DriftText.scores(unseen));
    }
    return text + "\n  written  " + out + "\n";
  }

  private static String describe(Goodness fit) {
    return "R² %s, λ² %s"
        .formatted(Numbers.fixed(fit.rSquared(), 4), Numbers.fixed(fit.lambdaSquared(), 4));
  }
}
