package org.stormtrace.cli.fit;

import org.stormtrace.base.BadInputException;
import org.stormtrace.cli.terminal.Subcommand;
import picocli.CommandLine.Command;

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
public final class FitCommand extends Subcommand {

  @Override
  public void run() {
    throw new BadInputException(
        "say what to fit: " + String.join(", ", spec().subcommands().keySet()));
  }
}
