package org.stormtrace.cli.footage;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The flags of every command that writes a map pack. */
final class PackOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      order = 1,
      description = "The pack's folder.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Option(
      names = "--name",
      paramLabel = "TEXT",
      order = 4,
      description = "The map's name. Default: custom.")
  String name = "custom";

  @Option(
      names = "--credit",
      paramLabel = "TEXT",
      order = 5,
      description = "Whose data this is; kept in map.json.")
  String credit = "";

  @Option(names = "--force", order = 6, description = "Replace an earlier pack in the folder.")
  boolean force;

  @Option(names = "--json", order = 7, description = "Print the summary as JSON.")
  boolean json;
}
