package org.stormtrace.study.network;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.stormtrace.base.text.Names;

/** Finds routers by name, and lists names in one-line messages. */
final class RouterNames {
  private static final int LISTED = 3;

  private final List<String> names;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, List<Integer>> folded = new HashMap<>();

  RouterNames(List<String> names) {
    this.names = names;
    for (int place = 0; place < names.size(); place++) {
      exact.put(names.get(place), place);
      folded.computeIfAbsent(fold(names.get(place)), key -> new ArrayList<>()).add(place);
    }
  }

  /** The place of this very name, or else of all that differ only in case and outer spaces. */
  List<Integer> matches(String typed) {
    Integer place = exact.get(typed);
    return place != null ? List.of(place) : folded.getOrDefault(fold(typed), List.of());
  }

  /** Why {@link #matches} gave no single router. */
  String whyNot(String typed) {
    List<Integer> matches = matches(typed);
    return matches.isEmpty()
        ? "unknown router "
            + Names.quote(typed)
            + "; nearest: "
            + some(Names.nearest(typed, names, LISTED))
        : Names.quote(typed)
            + " fits "
            + some(matches.stream().map(names::get).toList())
            + "; give the exact name";
  }

  /** The first few names, quoted, and how many more there are. */
  static String some(Collection<String> names) {
    String first = String.join(", ", names.stream().limit(LISTED).map(Names::quote).toList());
    return names.size() > LISTED ? first + " and " + (names.size() - LISTED) + " more" : first;
  }

  private static String fold(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }
}
