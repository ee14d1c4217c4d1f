package org.stormtrace.cli.footage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.cli.terminal.Words;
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
    return settings.gridOriginPx() == 0
        ? "with no margins"
        : "with margins of "
            + Numbers.percent(Numbers.round(settings.gridOriginPx() / settings.imagePx(), 3))
            + " of the image";
  }

  /**
   * Lines for a summary whose labels are this wide; none for video rounds whose margins are known.
   */
  public static String summary(RoundsOverview survey, int labelWidth) {
    Map<String, String> lines = new LinkedHashMap<>();
    survey.matches().ifPresent(matches -> describe(matches, lines));
    Scale scale = survey.scale();
    if (!lines.isEmpty() || scale.marginsAssumed()) {
      String from =
          switch (scale.widthFrom()) {
            case MAP_PACK -> ", from the map pack";
            case RECORDED -> ", as recorded with the input";
            case MAP_NAME -> ", from the map's name";
            case GIVEN, MAP_OF_2018 -> "";
          };
      lines.put(
          "Scale",
          width(survey)
              + from
              + (scale.marginsAssumed()
                  ? ", "
                      + margins(scale.settings())
                      + " (assumed; --grid-origin-px and --square-px set them)"
                  : ""));
    }
    StringBuilder text = new StringBuilder();
    String colon = labelWidth == NARROW ? ":" : "";
    lines.forEach(
        (label, line) ->
            text.append(
                String.format(Locale.ROOT, "%-" + labelWidth + "s%s\n", label + colon, line)));
    return text.toString();
  }

  private static void describe(RoundsOverview.WholeMatches matches, Map<String, String> lines) {
    lines.put(
        "Matches",
        "%s%s, with %s and a position every %s s"
            .formatted(
                matches.matches(),
                matches.map().map(name -> " on " + name).orElse(""),
                Words.count(matches.players(), "player"),
                Numbers.text(matches.spacingS())));
    lines.put(
        "Seen",
        String.format(
            Locale.ROOT,
            "%,d on foot, %,d in vehicles, %,d in the air, %,d on the bus, %,d before the doors"
                + " open, %,d after death",
            matches.ground(),
            matches.vehicle(),
            matches.air(),
            matches.bus(),
            matches.lobby(),
            matches.dead()));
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
