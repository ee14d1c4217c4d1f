package org.stormtrace.cli.fit;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.text.Names;
import org.stormtrace.fit.play.Half;
import picocli.CommandLine.Option;

/** The option that keeps one half of the real rounds, to fit on one and validate on the other. */
final class HalfOption {
  @Option(
      names = "--half",
      paramLabel = "a|b",
      description =
          "Use only this half of the rounds' videos or matches. Fit on one half and validate on the"
              + " other, for a held-out score.")
  private @Nullable String name;

  /** The half that was asked for, if any. */
  Optional<Half> chosen() {
    if (name == null) {
      return Optional.empty();
    }
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "a" -> Optional.of(Half.A);
      case "b" -> Optional.of(Half.B);
      default ->
          throw new BadInputException("--half: " + Names.quote(name) + " is neither a nor b");
    };
  }
}
