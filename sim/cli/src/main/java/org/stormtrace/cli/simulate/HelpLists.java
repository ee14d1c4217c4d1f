package org.stormtrace.cli.simulate;

import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stormtrace.base.text.Names;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.runner.scenario.BackgroundModels;

/**
 * Lists formats and games for a command's help, in the words in which they describe themselves. The
 * texts are format strings, as picocli takes them.
 */
final class HelpLists {
  private HelpLists() {}

  static String formats(Predicate<Format> listed) {
    return Stream.of(Format.values())
        .filter(listed)
        .map(format -> line(Names.of(format), format.exporter().help()))
        .collect(Collectors.joining("", "%nFormats:%n", ""));
  }

  static String games() {
    return BackgroundModels.GAMES.stream()
        .map(game -> line(game.name(), game.help()))
        .collect(Collectors.joining("", "%nModels:%n", ""));
  }

  private static String line(String name, String help) {
    return "  %-15s %s".formatted(name, help).replace("%", "%%") + "%n";
  }
}
