package org.stormtrace.cli.live;

import org.stormtrace.base.BadInputException;
import org.stormtrace.cli.terminal.Subcommand;
import picocli.CommandLine.Command;

@Command(
    name = "live",
    description = "Play a match over a real network, and measure each packet's delay and loss.",
    subcommands = {LiveLocalCommand.class, LiveServeCommand.class, LiveJoinCommand.class},
    footer = {
      "%nExamples:",
      "  stormtrace live local --to 10s --out live",
      "  stormtrace live serve traces-out --listen 0.0.0.0:7777 --out live",
      "  stormtrace live join 192.0.2.1:7777 --key KEY --clients 0-9"
    })
public final class LiveCommand extends Subcommand {
  @Override
  public void run() {
    throw new BadInputException(
        "say what to run: " + String.join(", ", spec().subcommands().keySet()));
  }
}
