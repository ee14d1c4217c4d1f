package org.stormtrace.cli.fit;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.footage.HeatmapFlags;
import org.stormtrace.cli.footage.SurveyText;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.fit.fights.OwnRule;
import org.stormtrace.fit.model.ModelOutput;
import org.stormtrace.fit.model.MovementPipeline;
import org.stormtrace.fit.movement.MovementFit;
import org.stormtrace.fit.play.RoundsInput;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.MapWidth;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.world.measured.MeasuredMovement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits the movement half of a model. */
@Command(
    name = "movement",
    description = "Fit flight, landing, walking and fights to real rounds or matches, for --model.",
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  stormtrace fit movement rounds --out my-game.json",
      "  stormtrace fit movement rounds --base measured --out my-game.json",
      "  stormtrace fit movement rounds --team-size 2 --out my-game.json",
      "  stormtrace fit movement telemetry.json.gz --out my-game.json",
      "  stormtrace simulate --model my-game.json"
    })
final class FitMovementCommand extends Subcommand {
  private static final int LABEL_WIDTH = 14;

  @Parameters(paramLabel = "ROUNDS", arity = "1..*", description = HeatmapFlags.ROUNDS_HELP)
  private List<Path> rounds = List.of();

  @Mixin private ModelOutOptions output = new ModelOutOptions();

  @Mixin private HalfOption half = new HalfOption();

  @Mixin private TeamSizeOption teamSize = new TeamSizeOption();

  @Option(
      names = "--map",
      paramLabel = "DIR",
      description =
          "The rounds' map pack. It gives their width, and the fit plays its trial matches on it.")
  private @Nullable Path map;

  @Option(names = "--json", description = "Print the summary as JSON.")
  private boolean json;

  @Override
  protected void extend(CommandSpec command) {
    HeatmapFlags.add(command, HeatmapFlags.OF_ROUNDS::contains);
  }

  @Override
  public void run() {
    Optional<MapPack> pack = Optional.ofNullable(map).map(MapPack::read);
    RoundsInput all =
        RoundsInput.read(
            rounds,
            HeatmapFlags.given(spec()),
            pack.map(given -> MapWidth.ofPack(Objects.requireNonNull(map), given)),
            teamSize.value());
    TeamSizeOption.warnIfUnused(all, this);
    RoundsInput input = half.chosen().map(all::only).orElse(all);
    MovementPipeline pipeline = new MovementPipeline(input, pack.map(MapPack::map));
    ModelOutput file = output.output();

    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    OwnRule rule;
    String summary;
    if (input.areWholeMatches()) {
      rule = pipeline.fitMatches(file.base(), output.baseName());
      facts.put("model", rule.model());
      facts.put("rounds", input.rounds().size());
      summary = SourcesText.of(rule.model().sources()) + ruleLine(rule);
    } else {
      MovementPipeline.VideoFit fit = pipeline.fitVideos(teamSize.value().isPresent());
      rule = fit.rule();
      facts.putAll(Json.fields(fit.walking()));
      facts.put("model", rule.model());
      facts.put("fights", fit.fights().map(FightsText::facts).orElse(List.of()));
      summary = summary(fit);
    }
    file.write(new Model(rule.model(), null));

    SurveyText.warn(input.overview(), this);
    facts.put("rule", rule.name());
    facts.putAll(SurveyText.facts(input.overview()));
    print(
        json
            ? Json.pretty(facts)
            : SurveyText.summary(input.overview(), LABEL_WIDTH)
                + summary
                + TeamSizeOption.line("Teams         ", input)
                + "Wrote "
                + output.out
                + "\n");
  }

  private static String summary(MovementPipeline.VideoFit fit) {
    String fights =
        fit.fights()
            .map(
                fitted ->
                    fit.lackOfMap().isEmpty()
                        ? FightsText.summary(fitted)
                        : "Fights        keep the built-in figures: " + fit.lackOfMap() + "\n")
            .orElse("");
    return summary(fit.walking())
        + fights
        + ruleLine(fit.rule())
        + (fit.teamsOnly()
            ? "Teams         no round is solo, so teams give flight, walking and eliminations too\n"
            : "");
  }

  private static String ruleLine(OwnRule rule) {
    return "Rule          " + rule.text() + "\n";
  }

  private static String summary(MovementFit fit) {
    MeasuredMovement model = fit.model();
    return String.format(
        Locale.ROOT,
        "Rounds        %,d read; %,d show no landing and are left out; %,d of teams give landing"
            + " sites only\n"
            + "Flight        bus %.1f m/s, glide %.1f m/s, %s\n"
            + "Walking       running %.2f m/s, %s, from %s on the ground\n"
            + "Eliminations  %s\n",
        fit.rounds(),
        fit.roundsWithoutLanding(),
        fit.teamRounds(),
        model.flight().busSpeedMPerS(),
        model.flight().glideSpeedMPerS(),
        Words.count(model.landing().sites().size(), "landing site"),
        model.walking().runMPerS(),
        Words.count(model.walking().stages().size(), "stage"),
        Words.duration(fit.groundS()),
        fit.countedRounds() == 0
            ? "not fitted: it takes "
                + MovementFit.MIN_ROUNDS
                + " rounds that show the players left. Under closest-pair, the scenario's"
                + " eliminations.waits will apply"
            : Words.count(model.eliminations().periods().size(), "period")
                + ", crowding "
                + Numbers.text(model.eliminations().crowding())
                + ", from "
                + Words.count(fit.countedRounds(), "round"));
  }
}
