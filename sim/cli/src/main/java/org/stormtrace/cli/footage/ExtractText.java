package org.stormtrace.cli.footage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.stormtrace.base.advice.Shell;
import org.stormtrace.base.text.Words;
import org.stormtrace.extractor.Extraction.FileSummary;
import org.stormtrace.extractor.Extraction.Index;
import org.stormtrace.extractor.locate.Failure;
import org.stormtrace.mapdata.heat.Heatmap;
import org.stormtrace.mapdata.rounds.GivenSettings;
import org.stormtrace.mapdata.rounds.Rounds;
import org.stormtrace.mapdata.rounds.RoundsOverview;
import org.stormtrace.mapdata.settings.HeatmapSettings;

/** What {@code extract} tells its user. */
final class ExtractText {
  private static final int MAX_NAMED_SCREENSHOTS = 5;

  private ExtractText() {}

  /** The cause for each video without a round, and for the first screenshots without a position. */
  static List<String> warnings(Index index) {
    List<String> warnings = new ArrayList<>();
    int screenshots = 0;
    boolean mapMatched = index.inputs().stream().anyMatch(file -> file.failure() == null);
    for (FileSummary file : index.inputs()) {
      Failure failure = file.failure();
      // A video without pictures has had its warning.
      if (failure != null
          && file.seconds() > 0
          && (file.video() || ++screenshots <= MAX_NAMED_SCREENSHOTS)) {
        warnings.add(
            file.name()
                + (file.video() ? ": no round found: " : ": not placed: ")
                + failure.evidence()
                + advice(failure.cause(), mapMatched));
      }
    }
    if (screenshots > MAX_NAMED_SCREENSHOTS) {
      warnings.add(
          "in all, " + screenshots + " screenshots were not placed; extract.json says why");
    }
    return warnings;
  }

  private static String advice(Failure.Cause cause, boolean mapMatched) {
    return switch (cause) {
      case NO_MINIMAP -> "; if there is a minimap, give its left, top and side with --box";
      case BLANK_MINIMAP -> "; if that is not the minimap, give the right square with --box";
      case OTHER_MAP ->
          mapMatched
              ? "; other files match it, so this one may show a lobby or another map"
              : "; unless it shows a lobby, check that --map-image is the map that was played, and"
                  + " that the minimap keeps north at the top";
      case OTHER_BOX -> "; leave out --box, or give that";
      case OTHER_SPAN -> "; leave out --span-px, or give that";
      case FEW_POSITIONS -> "";
    };
  }

  static String summary(Index index, Path mapImage, Path out) {
    List<FileSummary> videos = index.inputs().stream().filter(FileSummary::video).toList();
    List<FileSummary> stills = index.inputs().stream().filter(read -> !read.video()).toList();
    int rounds = videos.stream().mapToInt(FileSummary::rounds).sum();
    StringBuilder text = new StringBuilder();
    if (!videos.isEmpty()) {
      String placed = Words.duration(videos.stream().mapToLong(FileSummary::positions).sum());
      String length = Words.duration(videos.stream().mapToLong(FileSummary::seconds).sum());
      text.append(Words.count(videos.size(), "video") + ": " + Words.count(rounds, "round"));
      text.append(", with a position in " + placed + " of " + length + "\n");
    }
    if (!stills.isEmpty()) {
      int placed = stills.stream().mapToInt(FileSummary::positions).sum();
      text.append(Words.count(stills.size(), "screenshot") + ": " + placed + " placed\n");
    }
    text.append(spans(index));
    text.append("  written  " + out + "; check the boxes and paths in its folder 'pictures'\n");
    return text.append(rounds > 0 ? next(mapImage, out) : "").toString();
  }

  private static String next(Path mapImage, Path out) {
    Rounds rounds = Rounds.find(List.of(out));
    boolean hasWidth = rounds.tracesStateWidth();
    // Without the width, the usual one serves to tell a walk from a flight. Nothing is stored.
    GivenSettings trial =
        hasWidth
            ? GivenSettings.NONE
            : GivenSettings.NONE.withWidth(HeatmapSettings.DEFAULTS.widthM());
    if (!Heatmap.isEnough(rounds, RoundsOverview.of(rounds, trial).scale().settings())) {
      return "  note     a map takes more time on foot than these rounds show; add videos\n";
    }
    if (hasWidth) {
      return "  next     "
          + Shell.typed("heatmap", out, "--map-image", mapImage, "--out", "my-map")
          + "\n";
    }
    return "  next     "
        + Shell.typed(
            "heatmap", out, "--map-image", mapImage, "--width-m", "METRES", "--out", "my-map")
        + "\n  note     put the map's width in place of METRES, such as 2500 for Fortnite in 2018"
        + " or 8160 for PUBG's Erangel\n";
  }

  private static String spans(Index index) {
    var spansPx =
        index.inputs().stream()
            .filter(file -> file.spanPx() > 0)
            .collect(Collectors.summarizingLong(FileSummary::spanPx));
    if (spansPx.getCount() == 0) {
      return "";
    }
    String range =
        spansPx.getMin() + (spansPx.getMax() > spansPx.getMin() ? " to " + spansPx.getMax() : "");
    return "  minimap  spans " + range + " of the map image's " + index.mapWidthPx() + " px\n";
  }
}
