package org.stormtrace.cli.footage;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.mapdata.heat.Heatmap;
import org.stormtrace.mapdata.heat.HeatmapSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Makes a map pack from real rounds. */
@Command(
    name = "heatmap",
    description = "Make a map pack, which --map takes, from real rounds.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "",
      "Example:",
      "  stormtrace heatmap rounds --mask mask.png --out my-map",
      "  stormtrace simulate --map my-map"
    })
public final class HeatmapCommand implements Runnable {
  @Parameters(
      paramLabel = "ROUNDS",
      arity = "1..*",
      description = "Folders with movement_traces in them, folders of traces, or trace files.")
  private List<Path> rounds = List.of();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      order = 1,
      description = "The pack's folder.")
  private @Nullable Path out;

  @Option(
      names = "--mask",
      paramLabel = "PNG",
      order = 2,
      description = "The island in white. Default: outline where players walked.")
  private @Nullable Path mask;

  @Option(
      names = "--map-image",
      paramLabel = "PNG",
      order = 3,
      description = "Draw heatmap.png over this image.")
  private @Nullable Path mapImage;

  @Option(
      names = "--name",
      paramLabel = "TEXT",
      order = 4,
      description = "The map's name. Default: custom.")
  private String name = "custom";

  @Option(
      names = "--credit",
      paramLabel = "TEXT",
      order = 5,
      description = "Whose data this is; kept in map.json.")
  private String credit = "";

  @Option(names = "--force", order = 6, description = "Replace an earlier pack in the folder.")
  private boolean force;

  @Option(names = "--json", order = 7, description = "Print the summary as JSON.")
  private boolean json;

  private @Nullable CommandSpec spec;

  @Spec
  void addSettingFlags(CommandSpec command) {
    spec = command;
    HeatmapFlags.add(command, name -> true);
  }

  @Override
  public void run() {
    CommandSpec command = requireNonNull(spec);
    HeatmapSettings settings = HeatmapFlags.read(command);
    Heatmap.Summary summary =
        new Heatmap(rounds, mask, mapImage, name, credit, settings)
            .write(requireNonNull(out), force);
    PrintWriter printer = command.commandLine().getOut();
    printer.print(json ? Json.pretty(summary) : summary.text() + "Wrote " + out + "\n");
    printer.flush();
  }
}
