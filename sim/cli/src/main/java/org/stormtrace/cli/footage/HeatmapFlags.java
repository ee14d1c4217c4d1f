package org.stormtrace.cli.footage;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.RecordComponent;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.stormtrace.base.About;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.mapdata.rounds.GivenSettings;
import org.stormtrace.mapdata.settings.HeatmapSettings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Flags for the settings by which rounds are read, each described by its {@link About}. */
public final class HeatmapFlags {
  /** The settings that give the rounds' scale, and that tell flight from walking. */
  public static final Set<String> OF_ROUNDS =
      Set.of("imagePx", "gridOriginPx", "squarePx", "widthM", "maxWalkMPerS", "landingByS");

  public static final String ROUNDS_HELP =
      "Folders with movement_traces in them, traces, tables of time_s,player,x_m,y_m, PUBG"
          + " telemetry, or folders of those.";

  private HeatmapFlags() {}

  /** Adds a flag for each setting whose name is wanted. */
  public static void add(CommandSpec command, Predicate<String> wanted) {
    for (RecordComponent setting : HeatmapSettings.class.getRecordComponents()) {
      if (wanted.test(setting.getName())) {
        OptionSpec.Builder option = OptionSpec.builder(flag(setting)).type(String.class);
        command.addOption(option.paramLabel("N").order(8).description(help(setting)).build());
      }
    }
  }

  private static String help(RecordComponent setting) {
    String about = requireNonNull(setting.getAnnotation(About.class)).value();
    String value = Json.compact(Json.fields(HeatmapSettings.DEFAULTS).get(key(setting)));
    return key(setting).equals("width_m")
        ? about + " In metres; needed unless the input says it."
        : about + " Default: " + value + ".";
  }

  /** The defaults, with what was typed in their place. */
  public static GivenSettings given(CommandSpec command) {
    Set<String> keys = new HashSet<>();
    HeatmapSettings settings = HeatmapSettings.DEFAULTS;
    for (RecordComponent setting : HeatmapSettings.class.getRecordComponents()) {
      String flag = flag(setting);
      OptionSpec option = command.findOption(flag);
      String typed = option == null ? null : option.getValue();
      if (typed != null) {
        settings = Binder.overlay(Documents.setting(flag, key(setting), typed), settings);
        keys.add(key(setting));
      }
    }
    return new GivenSettings(settings, keys);
  }

  /** The flags that were typed, in the order of the settings. */
  public static List<String> typed(CommandSpec command) {
    Set<String> keys = given(command).keys();
    return Stream.of(HeatmapSettings.class.getRecordComponents())
        .filter(setting -> keys.contains(key(setting)))
        .map(HeatmapFlags::flag)
        .toList();
  }

  private static String flag(RecordComponent setting) {
    return "--" + key(setting).replace('_', '-');
  }

  private static String key(RecordComponent setting) {
    return setting.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }
}
