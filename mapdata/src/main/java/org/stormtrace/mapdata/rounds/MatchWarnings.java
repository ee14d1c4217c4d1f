package org.stormtrace.mapdata.rounds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.stormtrace.mapdata.positions.WholeMatch;

/** Keeps the first warning of each kind, and counts the other matches that have one. */
final class MatchWarnings {
  private static final Pattern FIGURE = Pattern.compile("-?\\d[\\d.]*");

  private record Repeated(String first, int others) {
    String text() {
      return others == 0
          ? first
          : first + " In all, " + (others + 1) + " matches have a warning of this kind.";
    }
  }

  private final Map<String, Repeated> byKind = new LinkedHashMap<>();

  void add(WholeMatch match) {
    String prefix = match.name() + ": ";
    for (String warning : match.warnings()) {
      Repeated once = new Repeated(warning, 0);
      if (warning.startsWith(prefix)) {
        String kind = FIGURE.matcher(warning.substring(prefix.length())).replaceAll("N");
        byKind.merge(kind, once, (old, unused) -> new Repeated(old.first(), old.others() + 1));
      } else {
        // Each match of a file carries the warnings about the whole file.
        byKind.putIfAbsent(warning, once);
      }
    }
  }

  List<String> sentences() {
    return byKind.values().stream().map(Repeated::text).toList();
  }
}
