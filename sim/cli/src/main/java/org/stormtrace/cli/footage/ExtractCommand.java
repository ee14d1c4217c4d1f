package org.stormtrace.cli.footage;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.text.Numbers;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.cli.terminal.Subcommand;
import org.stormtrace.extractor.ExtractSettings;
import org.stormtrace.extractor.Extraction;
import org.stormtrace.extractor.image.Box;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads rounds from videos and screenshots. */
@Command(
    name = "extract",
    description = "Read players' paths from the minimap in stream videos and screenshots.",
    footer = {
      "%nExample:",
      "  stormtrace extract streams --map-image map.png --width-m 2500 --out rounds",
      "  stormtrace heatmap rounds --map-image map.png --out my-map",
      "%nRun it again to resume, or after adding videos."
    })
public final class ExtractCommand extends Subcommand {

  @Parameters(
      paramLabel = "VIDEO|IMAGE|DIR",
      arity = "1..*",
      description = "Local files, or folders of them.")
  List<Path> inputs = List.of();

  @Option(
      names = "--map-image",
      required = true,
      paramLabel = "IMAGE",
      description = "The game's whole map.")
  @SuppressWarnings("NullAway.Init")
  Path mapImage;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder for the rounds.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Option(
      names = "--width-m",
      paramLabel = "N",
      description = "The map's width in metres, which is recorded for the commands that follow.")
  @Nullable String widthM;

  @Option(
      names = "--box",
      paramLabel = "X,Y,SIZE",
      description = "The minimap's left, top and side in a frame. Default: find it.")
  @Nullable String box;

  @Option(
      names = "--span-px",
      paramLabel = "N",
      description = "How many pixels of the map image the minimap spans. Default: find it.")
  @Nullable String spanPx;

  @Option(
      names = "--round-gap",
      paramLabel = "DURATION",
      description = "A longer time without a position always ends a round. Default: 10m.")
  String roundGap = Integer.toString(ExtractSettings.DEFAULT_ROUND_GAP_S);

  @Option(names = "--force", description = "Replace results of other files or settings.")
  boolean force;

  @Option(names = "--json", description = "Print extract.json.")
  boolean json;

  @Override
  public void run() {
    Box minimap = box == null ? null : Flags.parse("--box", box, Box::parse);
    OptionalDouble span = number("--span-px", spanPx, Numbers::parse, ExtractSettings::checkSpan);
    OptionalDouble gapS =
        number("--round-gap", roundGap, Numbers::parseSeconds, ExtractSettings::checkRoundGap);
    OptionalDouble width = number("--width-m", widthM, Numbers::parse, ExtractSettings::checkWidth);
    var settings = new ExtractSettings(mapImage, minimap, span, (int) gapS.orElseThrow(), width);
    Extraction.Index index;
    try (Progress progress = progress("Extracting")) {
      index =
          Natives.run(
              "extract", () -> Extraction.run(inputs, settings, out, force, this::warn, progress));
    }
    ExtractText.warnings(index).forEach(this::warn);
    print(json ? index.text() : ExtractText.summary(index, mapImage, out));
  }

  private static OptionalDouble number(
      String flag,
      @Nullable String typed,
      Function<String, BigDecimal> parser,
      DoubleConsumer check) {
    if (typed == null) {
      return OptionalDouble.empty();
    }
    return Flags.parse(
        flag,
        typed,
        text -> {
          double value = parser.apply(text).doubleValue();
          check.accept(value);
          return OptionalDouble.of(value);
        });
  }
}
