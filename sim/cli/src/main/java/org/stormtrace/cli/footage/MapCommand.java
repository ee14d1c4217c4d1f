package org.stormtrace.cli.footage;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.mapdata.heat.MaskMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes a map pack without rounds. */
@Command(
    name = "map",
    description = "Make a map pack, which --map takes, from an island mask and a list of places.",
    footer = {
      "%nExample:",
      "  stormtrace map --mask island.png --width-m 4000 --places towns.csv --out my-map",
      "  stormtrace simulate --map my-map"
    })
public final class MapCommand extends Subcommand {

  @Option(
      names = "--mask",
      paramLabel = "IMAGE",
      required = true,
      order = 2,
      description = "The island in white, on black or transparent sea.")
  @SuppressWarnings("NullAway.Init")
  Path mask;

  @Option(
      names = "--width-m",
      paramLabel = "N",
      required = true,
      order = 2,
      description = "Metres from the mask's left edge to its right.")
  String widthM = "";

  @Option(
      names = "--places",
      paramLabel = "CSV",
      order = 3,
      description = "A table of name,x_m,y_m,radius_m,weight. Default: all land is alike.")
  @Nullable Path places;

  @Mixin PackOptions pack = new PackOptions();

  @Override
  public void run() {
    MaskMap job = Flags.parse("--width-m", widthM, this::withWidth);
    MaskMap.Summary summary = job.write(pack.out, pack.force, Natives::mapImage);
    summary.warnings().forEach(this::warn);
    print(pack.json ? Json.pretty(summary) : summary.text() + "Wrote " + pack.out + "\n");
  }

  private MaskMap withWidth(String typed) {
    return new MaskMap(mask, Numbers.parse(typed).doubleValue(), places, pack.name, pack.credit);
  }
}
