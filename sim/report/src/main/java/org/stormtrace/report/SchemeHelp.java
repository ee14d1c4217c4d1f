package org.stormtrace.report;

import java.util.LinkedHashMap;
import java.util.Map;
import org.stormtrace.study.DeliveryScheme;
import org.stormtrace.study.scheme.BuiltInSchemes;

/** What a page says of the built-in schemes: the same texts as the command line's help. */
final class SchemeHelp {
  private SchemeHelp() {}

  static Map<String, String> byName() {
    Map<String, String> help = new LinkedHashMap<>();
    for (DeliveryScheme scheme : BuiltInSchemes.ALL) {
      help.put(scheme.name(), scheme.help());
    }
    return help;
  }
}
