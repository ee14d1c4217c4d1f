package org.stormtrace.cli.live;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.cli.terminal.Flags;
import org.stormtrace.live.control.RunKey;
import picocli.CommandLine.Option;

/** The flag that gives a run's key. */
final class KeyOption {
  @Option(
      names = "--key",
      paramLabel = "TEXT",
      defaultValue = "${env:STORMTRACE_KEY}",
      description = "The secret that admits a host. Default: the variable STORMTRACE_KEY.")
  @Nullable String key;

  Optional<RunKey> get() {
    return Optional.ofNullable(key).map(text -> Flags.parse("--key", text, RunKey::of));
  }
}
