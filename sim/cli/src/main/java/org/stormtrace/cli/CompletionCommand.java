package org.stormtrace.cli;

import org.stormtrace.base.io.Product;
import org.stormtrace.cli.terminal.Subcommand;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a script that completes commands, flags and paths in bash and zsh.",
    footer = {
      "%nExample:",
      "  stormtrace completion > ~/.stormtrace-completion",
      "%nThen add this line to ~/.bashrc or ~/.zshrc:",
      "  source ~/.stormtrace-completion"
    })
final class CompletionCommand extends Subcommand {

  @Override
  public void run() {
    // Without these lines the shell completes file names itself wherever the script offers nothing.
    // That covers flags that take a name or a path, such as --map, and keeps file names from
    // "compgen -W", which would expand the quotes and dollar signs in them.
    AutoComplete.bash(Product.NAME, everyCommand())
        .lines()
        .filter(line -> !line.contains("compopt +o default"))
        .filter(line -> !line.contains("positionals=$( compgen -f"))
        .forEach(line -> print(line + "\n"));
  }

  /** The whole tree of commands, of which a run sets up only its own. */
  static CommandLine everyCommand() {
    CommandLine line = new CommandLine(Main.class);
    Main.commands().forEach(line::addSubcommand);
    return line;
  }
}
