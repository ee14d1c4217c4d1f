package org.stormtrace.cli.fit;

import org.stormtrace.base.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "fit",
    description = "Fit a model to real data.",
    subcommands = {FitMovementCommand.class, FitTrafficCommand.class, FitHmmCommand.class},
    footer = {
      "%nExamples:",
      "  stormtrace fit movement rounds --out my-game.json",
      "  stormtrace fit traffic match.pcapng --out my-game.json",
      "  stormtrace fit hmm evening.pcapng --out my-background.json"
    })
public final class FitCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Override
  public void run() {
    throw new BadInputException(
        "say what to fit: " + String.join(", ", spec.subcommands().keySet()));
  }
}
