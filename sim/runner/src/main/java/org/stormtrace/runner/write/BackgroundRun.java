package org.stormtrace.runner.write;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.stormtrace.base.Check;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.CommentedYaml;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.settings.UnusedSettings;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.store.BackgroundWriter;
import org.stormtrace.bundle.store.Output;
import org.stormtrace.runner.scenario.BackgroundModels;
import org.stormtrace.runner.scenario.ChosenSource;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.traffic.background.Background;
import org.stormtrace.traffic.overlap.Overlap;

/** Runs one background source alone. */
public final class BackgroundRun {
  private static final int MAX_DURATION_S = 366 * 86_400;

  private final ChosenSource chosen;

  /**
   * {@code spec} is a model with optional settings; {@code changes} are {@link Documents#setting}s
   * that win over them.
   */
  public BackgroundRun(String spec, List<Node> changes) {
    chosen = BackgroundModels.resolve(spec, changes);
  }

  /** Bytes are IP lengths. */
  public record Summary(
      String source,
      long seed,
      double durationS,
      String out,
      long packets,
      long upIpBytes,
      long downIpBytes) {}

  private record Settings(long seed, double durationS, List<Format> format, PcapSettings pcap) {

    Settings {
      Check.range("duration_s", durationS, 0.001, MAX_DURATION_S);
      Check.that(
          !format.isEmpty() && format.stream().allMatch(Format::holdsBackground),
          "format",
          "background traffic has no movement, and can be written as any of "
              + String.join(", ", Format.namesHoldingBackground()));
      Check.that(!pcap.perPlayer(), "pcap.per_player", "is for the players of a match");
      format = List.copyOf(EnumSet.copyOf(format));
    }
  }

  /**
   * Writes the traffic. {@code flags} may set {@code seed}, {@code duration_s}, {@code format} and
   * {@code pcap}.
   */
  public Summary write(
      List<Node> flags,
      Path out,
      boolean force,
      Consumer<String> warnings,
      DoubleConsumer progress) {
    Settings settings =
        Binder.overlay(
            Node.merge(Documents.empty("background"), flags),
            new Settings(1, 600, List.of(Format.PARQUET), PcapSettings.DEFAULTS));
    Output output = new Output(settings.format(), settings.pcap());
    new UnusedSettings(flags)
        .in(List.of(ScenarioWarnings.withCaptures(new SettingsUse(), output)))
        .forEach(warnings);
    Background background =
        Background.mix(
            List.of(chosen.source()), settings.seed(), Math.round(settings.durationS() * 1e6));
    BackgroundWriter.Recipe recipe =
        new BackgroundWriter.Recipe(
            settings.seed(),
            settings.durationS(),
            chosen.resolved(),
            settings.format(),
            settings.pcap());
    BackgroundWriter.Totals totals =
        BackgroundWriter.write(background, recipe, out, force, Overlap.ifCoreIsFree(), progress);
    return new Summary(
        background.services().get(0).name(),
        settings.seed(),
        settings.durationS(),
        out.toString(),
        totals.packets(),
        totals.upIpBytes(),
        totals.downIpBytes());
  }

  /** All the source's settings, as commented YAML or as JSON. */
  public String describe(boolean json) {
    return json
        ? Json.pretty(chosen.resolved())
        : "model: " + chosen.model() + "\n" + CommentedYaml.of((Record) chosen.source());
  }
}
