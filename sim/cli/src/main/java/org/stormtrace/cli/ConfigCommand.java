package org.stormtrace.cli;

import org.stormtrace.runner.ScenarioLoader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "config",
    description = "Print the full default scenario, commented, ready to edit.",
    footer = {"%nExample:", "  stormtrace config > scenario.yaml"})
final class ConfigCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Option(names = "--json", description = "Print JSON, without comments.")
  boolean json;

  @Override
  public void run() {
    spec.commandLine()
        .getOut()
        .print(json ? ScenarioLoader.defaultsAsJson() : ScenarioLoader.defaultsAsYaml());
  }
}
