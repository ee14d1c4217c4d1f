package org.stormtrace.cli.footage;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.mapdata.heat.Heatmap;
import org.stormtrace.mapdata.heat.HeatmapSummary;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.rounds.RoundsOverview;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a map pack from real rounds. */
@Command(
    name = "heatmap",
    description = "Make a map pack, which --map takes, from real rounds or whole matches.",
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  stormtrace heatmap rounds --mask mask.png --out my-map",
      "  stormtrace heatmap positions.csv --width-m 8160 --out my-map",
      "  stormtrace heatmap telemetry.json.gz --out my-map",
      "  stormtrace simulate --map my-map"
    })
public final class HeatmapCommand extends Subcommand {
  @Parameters(paramLabel = "ROUNDS", arity = "1..*", description = HeatmapFlags.ROUNDS_HELP)
  private List<Path> rounds = List.of();

  @Option(
      names = "--mask",
      paramLabel = "IMAGE",
      order = 2,
      description = "The island in white. Default: outline where players walked.")
  private @Nullable Path mask;

  @Option(
      names = "--map-image",
      paramLabel = "IMAGE",
      order = 3,
      description = "Draw heatmap.png over this image.")
  private @Nullable Path mapImage;

  @Mixin private PackOptions pack = new PackOptions();

  @Override
  protected void extend(CommandSpec command) {
    HeatmapFlags.add(command, name -> true);
  }

  @Override
  public void run() {
    RoundsOverview survey = RoundsOverview.of(Rounds.find(rounds), HeatmapFlags.given(spec()));
    HeatmapSettings settings = survey.scale().settings();
    HeatmapSummary summary =
        new Heatmap(rounds, mask, mapImage, pack.name, pack.credit, settings)
            .write(pack.out, pack.force, Natives::mapImage);
    SurveyText.warn(survey, this);
    summary.doubt().ifPresent(doubt -> warn(doubt + "; --mask gives the real coast."));
    Map<String, @Nullable Object> facts = new LinkedHashMap<>(Json.fields(summary));
    facts.putAll(SurveyText.facts(survey));
    String text = SurveyText.summary(survey, SurveyText.NARROW) + summary.text();
    print(pack.json ? Json.pretty(facts) : text + "Wrote " + pack.out + "\n");
  }
}
