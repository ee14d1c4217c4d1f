package org.stormtrace.cli.fit;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Json;
import org.stormtrace.cli.terminal.Progress;
import org.stormtrace.fit.capture.Conversation;
import org.stormtrace.fit.validate.Validation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "validate",
    description = "Print distances between generated matches and real rounds or a real capture.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  stormtrace validate traces-out --rounds rounds",
      "  stormtrace validate traces-out --rounds rounds --half b",
      "  stormtrace validate traces-out --capture match.pcap --start 39 --death 357 --end 1342"
    })
public final class ValidateCommand implements Runnable {
  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Parameters(paramLabel = "BUNDLE", arity = "1..*", description = "Bundles, or folders of them.")
  List<Path> bundles = List.of();

  @Option(
      names = "--rounds",
      paramLabel = "DIR",
      description = "Real rounds, as 'heatmap' takes them. Repeatable.")
  List<Path> rounds = new ArrayList<>();

  @Mixin HalfOption half = new HalfOption();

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
  public void run() {
    if (rounds.isEmpty() && capture == null) {
      throw new BadInputException(
          "give the real data to compare with: --rounds DIR, --capture FILE, or both");
    }
    PrintWriter err = spec.commandLine().getErr();
    Validation validation = new Validation(bundles);
    if (!rounds.isEmpty()) {
      validation.addRounds(rounds, half.chosen());
    } else if (half.chosen().isPresent()) {
      err.println("Warning: --half has no effect without --rounds.");
    }
    Map<String, @Nullable Object> ofCapture = new LinkedHashMap<>();
    if (capture != null) {
      validation.checkHasPackets();
      Conversation real = flow.read(capture, err);
      ofCapture.put("capture", real.reading());
      validation.addCapture(real, times.resolve(real, err));
    }
    Validation.Result result;
    try (Progress progress = new Progress("Comparing", err)) {
      result = validation.run(progress);
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(Json.fields(result));
    fields.putAll(ofCapture);
    spec.commandLine().getOut().print(json ? Json.pretty(fields) : ValidateText.of(result));
  }
}
