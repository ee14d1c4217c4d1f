package org.stormtrace.cli.fit;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.footage.HeatmapFlags;
import org.stormtrace.cli.footage.SurveyText;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.fit.fights.OwnRule;
import org.stormtrace.fit.model.ModelOutput;
import org.stormtrace.fit.model.MovementPipeline;
import org.stormtrace.fit.movement.MovementFit;
import org.stormtrace.fit.play.RoundsInput;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.rounds.MapWidth;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.world.measured.MeasuredMovement;
import org.stormtrace.world.measured.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits the movement half of a model. */
@Command(
    name = "movement",
    description =
        "Fit flight, walking and fights to real rounds, and the storm too to whole matches, for"
            + " --model.",
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  stormtrace fit movement rounds --out my-game.json",
      "  stormtrace fit movement rounds --base measured --out my-game.json",
      "  stormtrace fit movement rounds --team-size 2 --out my-game.json",
      "  stormtrace fit movement telemetry.json.gz --out my-game.json",
      "  stormtrace fit movement positions.csv --circles circles.csv --map map --out my-game.json",
      "  stormtrace simulate --model my-game.json"
    })
final class FitMovementCommand extends Subcommand {
  private static final int LABEL_WIDTH = 14;

  @Parameters(paramLabel = "ROUNDS", arity = "1..*", description = HeatmapFlags.ROUNDS_HELP)
  private List<Path> rounds = List.of();

  @Mixin private ModelOutOptions output = new ModelOutOptions();

  @Mixin private RoundsOptions choice = new RoundsOptions();

  @Option(
      names = "--map",
      paramLabel = "DIR",
      description =
          "The rounds' map pack. It gives their width, and the fit plays its trial matches on it.")
  private @Nullable Path map;

  @Option(
      names = "--circles",
      paramLabel = "FILE",
      description =
          "The storm's edge over time in tables of positions: time_s,x_m,y_m,radius_m, and"
              + " optionally match. Without it, the storm is estimated.")
  private @Nullable Path circles;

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
            choice.teamSize(),
            new EventTables(Optional.ofNullable(circles), choice.eliminations()));
    RoundsOptions.warnIfUnused(all, this);
    RoundsInput input = choice.half().map(all::only).orElse(all);
    MovementPipeline pipeline = new MovementPipeline(input, pack.map(MapPack::map));
    ModelOutput file = output.output();

    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    OwnRule rule;
    String summary;
    if (input.areWholeMatches()) {
      rule = pipeline.fitMatches(file.base(), output.baseName());
      facts.put("model", rule.model());
      facts.put("rounds", input.rounds().size());
      facts.put("estimated_team_size", input.estimatedTeamSize());
      summary =
          sources(rule, "Fitted", source -> source.fitted() && !source.estimated())
              + sources(rule, "Estimated", Source::estimated)
              + sources(rule, "Kept", source -> !source.fitted())
              + ruleLine(rule)
              + likeTheMatches(input);
    } else {
      MovementPipeline.VideoFit fit = pipeline.fitVideos(choice.teamSize().isPresent());
      rule = fit.rule();
      facts.putAll(Json.fields(fit.walking()));
      facts.put("model", rule.model());
      facts.put("fights", fit.fights().map(FightsText::facts).orElse(List.of()));
      summary = summary(fit);
    }
    file.write(new Model(rule.model(), null));
    SurveyText.warn(input.overview(), this);
    if (circles != null
        && rule.model().sources().stream()
            .noneMatch(
                source ->
                    source.key().startsWith("storm.eyes")
                        && source.fitted()
                        && !source.estimated())) {
      warn("--circles has no effect, since its rows show no eye closing.");
    }
    facts.put("rule", rule.name());
    facts.putAll(SurveyText.facts(input.overview()));
    String survey = SurveyText.summary(input.overview(), LABEL_WIDTH);
    String teams = RoundsOptions.teamsLine("Teams         ", input);
    print(json ? Json.pretty(facts) : survey + summary + teams + "Wrote " + output.out + "\n");
  }

  private static String summary(MovementPipeline.VideoFit fit) {
    String text = summary(fit.walking());
    if (fit.fights().isPresent()) {
      text +=
          fit.lackOfMap().isEmpty()
              ? FightsText.summary(fit.fights().get())
              : "Fights        keep the built-in figures: " + fit.lackOfMap() + "\n";
    }
    text += ruleLine(fit.rule());
    if (fit.teamsOnly()) {
      text +=
          "Teams         no round is solo, so teams give flight, walking and eliminations too\n";
    }
    return text;
  }

  /** Lists some parts of the model, with where they come from. */
  private static String sources(OwnRule rule, String label, Predicate<Source> isListed) {
    Map<String, String> keysByOrigin = new LinkedHashMap<>();
    for (var source : rule.model().sources()) {
      if (isListed.test(source)) {
        keysByOrigin.merge(source.from(), source.key(), (a, b) -> a + ", " + b);
      }
    }
    StringBuilder text = new StringBuilder();

    keysByOrigin.forEach(
        (from, keys) ->
            text.append("%-14s%s, from %s\n".formatted(text.isEmpty() ? label : "", keys, from)));
    return text.toString();
  }

  /** A model leaves these settings to the scenario. */
  private String likeTheMatches(RoundsInput input) {
    List<Round> players =
        input.rounds().stream()
            .filter(round -> round.video().equals(input.rounds().get(0).video()))
            .toList();
    return "Simulate with --players %s --team-size %s%s\n"
        .formatted(
            players.size(),
            Math.max(1, players.get(0).groupSize()),
            map == null ? ", and --map with the pack from 'heatmap'" : " --map " + map);
  }

  private static String ruleLine(OwnRule rule) {
    return "Rule          " + rule.text() + "\n";
  }

  private static String summary(MovementFit fit) {
    MeasuredMovement model = fit.model();
    return String.format(
        Locale.ROOT,
        """
        Rounds        %,d read; %,d show no landing and are left out; %,d of teams give landing \
        sites only
        Flight        bus %.1f m/s, glide %.1f m/s, %s
        Walking       running %.2f m/s, %s, from %s on the ground
        Eliminations  %s
        """,
        fit.rounds(),
        fit.roundsWithoutLanding(),
        fit.teamRounds(),
        model.flight().busSpeedMPerS(),
        model.flight().glideSpeedMPerS(),
        Words.count(model.landing().sites().size(), "landing site"),
        model.walking().runMPerS(),
        Words.count(model.walking().stages().size(), "stage"),
        Words.duration(fit.groundS()),
        eliminations(fit));
  }

  private static String eliminations(MovementFit fit) {
    if (fit.countedRounds() == 0) {
      return "not fitted: it takes %s rounds that show the players left. Under closest-pair, the scenario's eliminations.waits will apply"
          .formatted(MovementFit.MIN_ROUNDS);
    }
    String periods = Words.count(fit.model().eliminations().periods().size(), "period");
    String crowding = Numbers.text(fit.model().eliminations().crowding());
    String rounds = Words.count(fit.countedRounds(), "round");
    return periods + ", crowding " + crowding + ", from " + rounds;
  }
}
