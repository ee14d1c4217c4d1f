package org.stormtrace.cli.simulate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.cli.terminal.PluginOption;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.experiment.scenario.ScenarioFile;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.write.BackgroundRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "config",
    description = "Print the full default scenario, commented, ready to edit.",
    footer = {
      "%nExamples:",
      "  stormtrace config > scenario.yaml",
      "  stormtrace config --plugin my-plugins.jar"
    })
public final class ConfigCommand extends Subcommand {

  @Option(names = "--json", description = "Print JSON, without comments.")
  boolean json;

  @Mixin PluginOption plugin = new PluginOption();

  @Parameters(
      paramLabel = "MODEL",
      arity = "0..1",
      description =
          "Print the file of the model 'measured', 'measured-1' or 'measured-2', or a background"
              + " model's settings, instead.")
  @Nullable String model;

  @Override
  public void run() {
    if (model != null && Model.isBuiltIn(model)) {
      print(Model.named(Documents.plainSetting("MODEL", "model", model).get("model"), null).text());
    } else if (model != null) {
      print(new BackgroundRun(model, List.of()).describe(json));
    } else {
      Plugins plugins = plugin.load();
      print(json ? ScenarioFile.defaultsAsJson(plugins) : ScenarioFile.defaultsAsYaml(plugins));
    }
  }
}
