package org.stormtrace.cli.fit;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.footage.HeatmapFlags;
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.fit.fights.Calibration;
import org.stormtrace.fit.fights.FightFit;
import org.stormtrace.fit.movement.MovementFit;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.MapPack;
import org.stormtrace.mapdata.heat.HeatmapSettings;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.runner.scenario.Model;
import org.stormtrace.runner.scenario.Strategies;
import org.stormtrace.world.measured.MeasuredMovement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Fits the movement half of a model. */
@Command(
    name = "movement",
    description = "Fit flight, landing, walking and fights to real rounds, for --model.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "",
      "Examples:",
      "  stormtrace fit movement rounds --out my-game.json",
      "  stormtrace fit movement rounds --base measured --out my-game.json",
      "  stormtrace simulate --model my-game.json"
    })
final class FitMovementCommand implements Runnable {
  private static final Set<String> SETTINGS =
      Set.of("imagePx", "gridOriginPx", "squarePx", "widthM", "maxWalkMPerS", "landingByS");

  @Parameters(
      paramLabel = "ROUNDS",
      arity = "1..*",
      description = "Folders with movement_traces in them, folders of traces, or trace files.")
  private List<Path> rounds = List.of();

  @Mixin private ModelOutOptions output = new ModelOutOptions();

  @Mixin private HalfOption half = new HalfOption();

  @Option(
      names = "--map",
      paramLabel = "DIR",
      description =
          "The rounds' map pack, on which the fit plays its trial matches. Default: the built-in"
              + " map.")
  private @Nullable Path map;

  @Option(names = "--json", description = "Print the summary as JSON.")
  private boolean json;

  private @Nullable CommandSpec spec;

  @Spec
  void addSettingFlags(CommandSpec command) {
    spec = command;
    HeatmapFlags.add(command, SETTINGS::contains);
  }

  @Override
  public void run() {
    CommandSpec command = Objects.requireNonNull(spec);
    HeatmapSettings settings = HeatmapFlags.read(command);
    GameMap played = (map == null ? MapPack.builtIn() : MapPack.read(map)).map();
    List<Round> read = half.filter(Rounds.find(rounds).stream(settings.imagePx())).toList();
    MovementFit walking = MovementFit.of(read.stream(), settings);
    FightFit fights =
        FightFit.of(
            read,
            new Calibration(walking.model(), played, settings, Calibration.USUAL_BATCHES),
            Strategies.builtInFights());
    MovementFit fit = walking.withFights(fights.model());
    output.write(new Model(fit.model(), null));
    Map<String, @Nullable Object> facts = new LinkedHashMap<>(Json.fields(fit));
    facts.put("fights", FightsText.facts(fights));
    PrintWriter printer = command.commandLine().getOut();
    printer.print(
        json
            ? Json.pretty(facts)
            : summary(fit) + FightsText.summary(fights) + "Wrote " + output.out + "\n");
    printer.flush();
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
        Words.count(model.landing().sites().size(), "landing site", "landing sites"),
        model.walking().runMPerS(),
        Words.count(model.walking().stages().size(), "stage", "stages"),
        Words.duration(fit.groundS()),
        fit.countedRounds() == 0
            ? "not fitted: it takes "
                + MovementFit.MIN_ROUNDS
                + " rounds that show the players left. Under closest-pair, the scenario's"
                + " eliminations.waits will apply"
            : Words.count(model.eliminations().periods().size(), "period", "periods")
                + ", crowding "
                + Numbers.text(model.eliminations().crowding())
                + ", from "
                + Words.count(fit.countedRounds(), "round", "rounds"));
  }
}
