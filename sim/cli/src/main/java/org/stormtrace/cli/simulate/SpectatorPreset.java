package org.stormtrace.cli.simulate;

import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.text.Names;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.world.spectators.SpectatorSettings;

/** The values of {@code --spectators}, each of which stands for three settings. */
enum SpectatorPreset {
  STAY(SpectatorSettings.STAY),
  BRIEF(SpectatorSettings.BRIEF);

  static final String FLAG = "--spectators";

  @SuppressWarnings("ImmutableEnumChecker") // A record of values.
  private final SpectatorSettings settings;

  SpectatorPreset(SpectatorSettings settings) {
    this.settings = settings;
  }

  /** The settings of the named preset, if one was named. Flags that are added later win. */
  static Flags flags(@Nullable String name) {
    if (name == null) {
      return new Flags();
    }
    SpectatorSettings preset =
        Flags.parse(FLAG, name, typed -> Names.constant("preset", typed, values())).settings;
    Node keys = Documents.of(preset).without("policy");
    return new Flags().add(Documents.setting(FLAG, "spectators", Json.compact(keys)));
  }
}
