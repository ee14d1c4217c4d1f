package org.stormtrace.cli.terminal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.stormtrace.base.plugin.Plugins;
import picocli.CommandLine.Option;

/** The one way by which a command comes to run a user's code. */
public final class PluginOption {
  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      description = "Runs the code in this jar, so that its plug-ins can be named. Repeatable.")
  private List<Path> jars = new ArrayList<>();

  public Plugins load() {
    return Plugins.load(jars);
  }
}
