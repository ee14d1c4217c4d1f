package org.stormtrace.cli.footage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.base.text.Words;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.mapdata.rounds.RoundsOverview;
import org.stormtrace.mapdata.rounds.Scale;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** What every command that takes rounds says about their scale, and about whole matches. */
public final class SurveyText {
  /** The width of labels that end in a colon. Wider ones do not. */
  public static final int NARROW = 9;

  private static final int MAX_WARNINGS = 20;

  private SurveyText() {}

  /** Call it once the work is done, so that a refusal stays the only message. */
  public static void warn(RoundsOverview survey, Subcommand command) {
    List<String> warnings = survey.warnings();
    warnings.stream().limit(MAX_WARNINGS).forEach(command::warn);
    if (warnings.size() > MAX_WARNINGS) {
      command.warn((warnings.size() - MAX_WARNINGS) + " more warnings are not shown.");
    }
    long offMap = survey.matches().map(RoundsOverview.WholeMatches::offMap).orElse(0L);
    if (offMap > 0) {
      command.warn(
          "left out %s on the ground beyond the edges of a map that is %s; --width-m sets the width."
              .formatted(Words.count(offMap, "position"), width(survey)));
    }
  }

  private static String width(RoundsOverview survey) {
    return Numbers.text(survey.scale().settings().widthM()) + " m wide";
  }

  private static String margins(HeatmapSettings settings) {
    String share = Numbers.percent(Numbers.round(settings.gridOriginPx() / settings.imagePx(), 3));
    return settings.gridOriginPx() == 0 ? "no margins" : "margins of " + share + " of the image";
  }

  /** Lines for a summary whose labels are this wide; none for video rounds with known margins. */
  public static String summary(RoundsOverview survey, int labelWidth) {
    String text = "";
    if (survey.matches().isPresent()) {
      text += line("Matches", labelWidth, describe(survey.matches().get()));
      text += line("Seen", labelWidth, positions(survey.matches().get()));
    }
    if (survey.matches().isPresent() || survey.scale().marginsAssumed()) {
      text += line("Scale", labelWidth, width(survey) + origin(survey.scale()));
    }
    return text;
  }

  private static String line(String label, int width, String text) {
    return ("%-" + width + "s%s\n").formatted(width == NARROW ? label + ":" : label, text);
  }

  private static String origin(Scale scale) {
    String from =
        switch (scale.widthFrom()) {
          case MAP_PACK -> ", from the map pack";
          case RECORDED -> ", as recorded with the input";
          case MAP_NAME -> ", from the map's name";
          case GIVEN, MAP_OF_2018 -> "";
        };
    if (!scale.marginsAssumed()) {
      return from;
    }
    return "%s, with %s (assumed; --grid-origin-px and --square-px set them)"
        .formatted(from, margins(scale.settings()));
  }

  private static String describe(RoundsOverview.WholeMatches matches) {
    String map = matches.map().map(name -> " on " + name).orElse("");
    String players = Words.count(matches.players(), "player");
    return "%s%s, with %s and a position every %s s"
        .formatted(matches.matches(), map, players, Numbers.text(matches.spacingS()));
  }

  private static String positions(RoundsOverview.WholeMatches matches) {
    return String.format(
        Locale.ROOT,
        "%,d on foot, %,d in vehicles, %,d in the air, %,d on the bus, %,d before the doors"
            + " open, %,d after death",
        matches.ground(),
        matches.vehicle(),
        matches.air(),
        matches.bus(),
        matches.lobby(),
        matches.dead());
  }

  /** The keys that the JSON of such a command gains. */
  public static Map<String, @Nullable Object> facts(RoundsOverview survey) {
    HeatmapSettings settings = survey.scale().settings();
    Map<String, @Nullable Object> scale = new LinkedHashMap<>(Json.fields(settings));
    scale.keySet().retainAll(List.of("image_px", "grid_origin_px", "square_px", "width_m"));
    scale.put("width_from", survey.scale().widthFrom());
    scale.put("margins_assumed", survey.scale().marginsAssumed());
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    facts.put("scale", scale);
    facts.put("whole_matches", survey.matches());
    return facts;
  }
}
