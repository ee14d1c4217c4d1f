package org.stormtrace.cli.footage;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.function.Predicate;
import org.stormtrace.base.settings.About;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.mapdata.heat.HeatmapSettings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Flags for the settings by which rounds are read, each described by its {@link About}. */
public final class HeatmapFlags {
  private HeatmapFlags() {}

  /** Adds a flag for each setting whose name is wanted. */
  public static void add(CommandSpec command, Predicate<String> wanted) {
    for (RecordComponent setting : HeatmapSettings.class.getRecordComponents()) {
      if (wanted.test(setting.getName())) {
        String help =
            requireNonNull(setting.getAnnotation(About.class)).value()
                + " Default: "
                + Json.compact(Json.fields(HeatmapSettings.DEFAULTS).get(key(setting)))
                + ".";
        command.addOption(
            OptionSpec.builder(flag(setting))
                .type(String.class)
                .paramLabel("N")
                .order(8)
                .description(help)
                .build());
      }
    }
  }

  /** The defaults, with what was typed in their place. */
  public static HeatmapSettings read(CommandSpec command) {
    HeatmapSettings settings = HeatmapSettings.DEFAULTS;
    for (RecordComponent setting : HeatmapSettings.class.getRecordComponents()) {
      String flag = flag(setting);
      OptionSpec option = command.findOption(flag);
      String typed = option == null ? null : option.getValue();
      if (typed != null) {
        settings = Binder.overlay(Documents.setting(flag, key(setting), typed), settings);
      }
    }
    return settings;
  }

  private static String flag(RecordComponent setting) {
    return "--" + key(setting).replace('_', '-');
  }

  private static String key(RecordComponent setting) {
    return setting.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }
}
