package org.stormtrace.cli.fit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.stormtrace.world.measured.Source;

/** Says which parts of a model were fitted, and which were kept from another. */
final class SourcesText {
  private SourcesText() {}

  static String of(List<Source> sources) {
    return block("Fitted", sources, true) + block("Kept", sources, false);
  }

  private static String block(String label, List<Source> sources, boolean fitted) {
    Map<String, String> keysByOrigin = new LinkedHashMap<>();
    sources.stream()
        .filter(source -> source.fitted() == fitted)
        .forEach(source -> keysByOrigin.merge(source.from(), source.key(), (a, b) -> a + ", " + b));
    StringBuilder text = new StringBuilder();
    keysByOrigin.forEach(
        (from, keys) ->
            text.append(
                String.format(
                    Locale.ROOT, "%-14s%s, from %s\n", text.isEmpty() ? label : "", keys, from)));
    return text.toString();
  }
}
