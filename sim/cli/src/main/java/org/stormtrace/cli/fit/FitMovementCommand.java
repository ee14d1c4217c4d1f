package org.stormtrace.cli.fit;

import java.io.PrintWriter;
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
import org.stormtrace.cli.terminal.Words;
import org.stormtrace.fit.fights.Calibration;
import org.stormtrace.fit.fights.FightFit;
import org.stormtrace.fit.fights.OwnRule;
import org.stormtrace.fit.fights.WholeMatchFights;
import org.stormtrace.fit.movement.MovementFit;
import org.stormtrace.fit.movement.WholeMatchFit;
import org.stormtrace.mapdata.GameMap;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.mapdata.rounds.MapWidth;
import org.stormtrace.mapdata.rounds.Round;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.rounds.RoundsOverview;
import org.stormtrace.mapdata.settings.HeatmapSettings;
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
    description = "Fit flight, landing, walking and fights to real rounds or matches, for --model.",
    sortOptions = false,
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
final class FitMovementCommand implements Runnable {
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

  private @Nullable CommandSpec spec;

  @Spec
  void addSettingFlags(CommandSpec command) {
    spec = command;
    HeatmapFlags.add(command, HeatmapFlags.OF_ROUNDS::contains);
  }

  @Override
  public void run() {
    CommandSpec command = Objects.requireNonNull(spec);
    PrintWriter err = command.commandLine().getErr();
    MapPack pack = map == null ? MapPack.builtIn() : MapPack.read(map);
    GameMap played = pack.map();
    Rounds found = Rounds.find(rounds);
    RoundsOverview survey =
        RoundsOverview.of(
            found,
            HeatmapFlags.given(command),
            Optional.ofNullable(map).map(folder -> MapWidth.ofPack(folder, pack)));
    HeatmapSettings settings = survey.scale().settings();
    // The halves come last, since validate deals them with the team size in place too.
    List<Round> read = half.filter(teamSize.apply(found.list(settings), err));
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    String summary =
        survey.matches().isPresent()
            ? fitMatches(read, played, settings, facts)
            : fitVideos(read, played, settings, facts);
    SurveyText.warn(survey, err);
    facts.putAll(SurveyText.facts(survey));
    String teams = TeamSizeOption.note(read);
    PrintWriter printer = command.commandLine().getOut();
    printer.print(
        json
            ? Json.pretty(facts)
            : SurveyText.summary(survey, LABEL_WIDTH)
                + summary
                + (teams.isEmpty() ? "" : "Teams         " + teams + "\n")
                + "Wrote "
                + output.out
                + "\n");
    printer.flush();
  }

  private String fitVideos(
      List<Round> read,
      GameMap played,
      HeatmapSettings settings,
      Map<String, @Nullable Object> facts) {
    boolean teamsOnly =
        teamSize.isGiven() && read.stream().allMatch(round -> round.groupSize() > 1);
    MovementFit walking =
        teamsOnly ? MovementFit.ofTeams(read, settings) : MovementFit.of(read.stream(), settings);
    MeasuredMovement landed = map == null ? walking.model() : walking.model().withSitesOn(played);
    Calibration calibration = new Calibration(landed, played, settings, Calibration.USUAL_BATCHES);
    String lack = calibration.lackOfMap();
    FightFit fights =
        lack.isEmpty()
            ? FightFit.of(read, calibration, Strategies.builtInFights())
            : new FightFit(Strategies.builtInFights(), List.of());
    boolean runsFights = walking.countedRounds() == 0 || fights.fitsRatesOfClock(!teamsOnly);
    OwnRule rule =
        new OwnRule(
            runsFights ? landed.withFights(fights.model()) : landed,
            lack.isEmpty() ? "too few rounds show the players left through a phase" : lack);
    output.write(new Model(rule.model(), null));
    facts.putAll(Json.fields(walking));
    facts.put("model", rule.model());
    facts.put("fights", runsFights ? FightsText.facts(fights) : List.of());
    facts.put("rule", rule.name());
    String ofFights =
        lack.isEmpty()
            ? FightsText.summary(fights)
            : "Fights        keep the built-in figures: " + lack + "\n";
    return summary(walking)
        + (runsFights ? ofFights : "")
        + ruleLine(rule)
        + (teamsOnly
            ? "Teams         no round is solo, so teams give flight, walking and eliminations too\n"
            : "");
  }

  private String fitMatches(
      List<Round> read,
      GameMap played,
      HeatmapSettings settings,
      Map<String, @Nullable Object> facts) {
    // The paper's model has no fitted movement to keep parts of.
    Optional<MeasuredMovement> given = output.baseModel().map(Model::movement);
    MeasuredMovement base = given.orElse(Objects.requireNonNull(Model.measured().movement()));
    String name =
        given.isPresent()
            ? String.valueOf(Path.of(String.valueOf(output.base)).getFileName())
            : Model.MEASURED_NAME;
    MeasuredMovement fitted = WholeMatchFit.of(read, settings, base, name);
    OwnRule rule =
        WholeMatchFights.add(
            read,
            new Calibration(
                map != null && fitted.listsAsFitted("landing")
                    ? fitted.withSitesOn(played)
                    : fitted,
                played,
                settings,
                Calibration.USUAL_BATCHES),
            base.fights().orElse(Strategies.builtInFights()),
            base.fights().isPresent(),
            base.fights().isPresent() ? name : Model.MEASURED_NAME);
    output.write(new Model(rule.model(), null));
    facts.put("model", rule.model());
    facts.put("rounds", read.size());
    facts.put("rule", rule.name());
    return SourcesText.of(rule.model().sources()) + ruleLine(rule);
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
