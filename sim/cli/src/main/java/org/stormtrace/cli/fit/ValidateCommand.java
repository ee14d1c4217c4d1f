package org.stormtrace.cli.fit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.capture.conversation.Conversation;
import org.stormtrace.cli.footage.HeatmapFlags;
import org.stormtrace.cli.footage.SurveyText;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.fit.play.RoundsInput;
import org.stormtrace.fit.validate.Validation;
import org.stormtrace.mapdata.positions.EventTables;
import org.stormtrace.mapdata.rounds.RoundsOverview;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "validate",
    description = "Print distances between generated matches and real rounds or a real capture.",
    footer = {
      "%nExamples:",
      "  stormtrace validate traces-out --rounds rounds",
      "  stormtrace validate traces-out --rounds rounds --half b",
      "  stormtrace validate traces-out --rounds positions.csv --eliminations kills.csv --width-m"
          + " 8160",
      "  stormtrace validate traces-out --capture match.pcap --start 39 --death 357 --end 1342"
    })
public final class ValidateCommand extends Subcommand {

  @Parameters(paramLabel = "BUNDLE", arity = "1..*", description = "Bundles, or folders of them.")
  List<Path> bundles = List.of();

  @Option(
      names = "--rounds",
      paramLabel = "DIR",
      description = "Real rounds or whole matches, as 'heatmap' takes them. Repeatable.")
  List<Path> rounds = new ArrayList<>();

  @Mixin RoundsOptions choice = new RoundsOptions();

  @Option(
      names = "--capture",
      paramLabel = "FILE",
      description = "A real match at one client: a file that 'flows' reads.")
  @Nullable Path capture;

  @Mixin CaptureOptions flow = new CaptureOptions();
  @Mixin TimesOptions times = new TimesOptions();

  @Option(names = "--json", description = "Print JSON, with the curves that were compared.")
  boolean json;

  @Override
  protected void extend(CommandSpec command) {
    HeatmapFlags.add(command, HeatmapFlags.OF_ROUNDS::contains);
  }

  @Override
  public void run() {
    if (rounds.isEmpty() && capture == null) {
      throw new BadInputException(
          "give the real data to compare with: --rounds DIR, --capture FILE, or both");
    }
    Validation validation = new Validation(bundles);
    Map<String, @Nullable Object> ofData = new LinkedHashMap<>();
    RoundsOverview survey = null;
    String ofRounds = "";
    if (rounds.isEmpty()) {
      warnOfFlagsForRounds();
    } else {
      RoundsInput input =
          RoundsInput.read(
              rounds,
              HeatmapFlags.given(spec()),
              Optional.empty(),
              choice.teamSize(),
              new EventTables(Optional.empty(), choice.eliminations()));
      RoundsOptions.warnIfUnused(input, this);
      validation.addRounds(rounds.get(0), input.rounds(), input.settings(), choice.half());
      survey = input.overview();
      ofData.putAll(SurveyText.facts(survey));
      ofRounds =
          SurveyText.summary(survey, SurveyText.NARROW)
              + RoundsOptions.teamsLine("Teams:   ", input);
    }
    if (capture != null) {
      validation.checkHasPackets();
      Conversation real = flow.read(capture, this);
      ofData.put("capture", real.reading());
      validation.addCapture(real, times.resolve(real, this));
    }
    Validation.Result result = withProgress("Comparing", validation::run);
    if (survey != null) {
      SurveyText.warn(survey, this);
    }

    Map<String, @Nullable Object> fields = new LinkedHashMap<>(Json.fields(result));
    fields.putAll(ofData);
    print(json ? Json.pretty(fields) : ValidateText.of(result) + ofRounds);
  }

  private void warnOfFlagsForRounds() {
    List<String> flags = new ArrayList<>(HeatmapFlags.typed(spec()));
    choice.half().ifPresent(unused -> flags.add("--half"));
    choice.eliminations().ifPresent(unused -> flags.add("--eliminations"));
    if (choice.teamSize().isPresent()) {
      flags.add("--team-size");
    }
    flags.forEach(flag -> warn(flag + " has no effect without --rounds."));
  }
}
