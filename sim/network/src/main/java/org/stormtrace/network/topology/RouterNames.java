package org.stormtrace.network.topology;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.stormtrace.base.text.Names;

/** Finds routers by name, and lists names in one-line messages. */
public final class RouterNames {
  private static final int LISTED = 3;

  private final List<String> names;
  private final Map<String, Integer> exact = new HashMap<>();
  private final Map<String, List<Integer>> folded = new HashMap<>();

  public RouterNames(List<String> names) {
    this.names = names;
    for (int place = 0; place < names.size(); place++) {
      exact.put(names.get(place), place);
      folded.computeIfAbsent(fold(names.get(place)), key -> new ArrayList<>()).add(place);
    }
  }

  /** Also finds routers by their ids, where those are not other routers' names. */
  public RouterNames(List<String> names, Map<String, String> namesById) {
    this(names);
    for (Map.Entry<String, String> router : new TreeMap<>(namesById).entrySet()) {
      Integer place = exact.get(router.getValue());
      if (place != null) {
        folded.putIfAbsent(fold(router.getKey()), List.of(place));
      }
    }
  }

  /** The place of this very name, or else of all that differ only in case and outer spaces. */
  public List<Integer> matches(String typed) {
    Integer place = exact.get(typed);
    return place != null ? List.of(place) : folded.getOrDefault(fold(typed), List.of());
  }

  /** As {@link #matches}, where {@code *} stands for any text unless the name itself has it. */
  public List<Integer> fitting(String pattern) {
    if (!pattern.contains("*") || !matches(pattern).isEmpty()) {
      return matches(pattern);
    }
    String[] parts = fold(pattern).split("\\*", -1);
    return IntStream.range(0, names.size())
        .filter(place -> fits(parts, fold(names.get(place))))
        .boxed()
        .toList();
  }

  // A regular expression would take exponential time on a pattern of many stars.
  private static boolean fits(String[] parts, String name) {
    int last = parts.length - 1;
    int from = parts[0].length();
    for (int part = 1; part < last; part++) {
      int at = name.indexOf(parts[part], from);
      if (at < 0) {
        return false;
      }
      from = at + parts[part].length();
    }
    return name.startsWith(parts[0])
        && name.endsWith(parts[last])
        && from <= name.length() - parts[last].length();
  }

  /** The few names that are most like a typed one. */
  public String nearest(String typed) {
    return some(Names.nearest(typed, names, LISTED));
  }

  /** Why {@link #matches} gave no single router. */
  public String whyNot(String typed) {
    List<Integer> matches = matches(typed);
    return matches.isEmpty()
        ? "unknown router " + Names.quote(typed) + "; nearest: " + nearest(typed)
        : Names.quote(typed)
            + " fits "
            + some(matches.stream().map(names::get).toList())
            + "; give the exact name";
  }

  /** The first few names, quoted, and how many more there are. */
  public static String some(Collection<String> names) {
    String first = String.join(", ", names.stream().limit(LISTED).map(Names::quote).toList());
    return names.size() > LISTED ? first + " and " + (names.size() - LISTED) + " more" : first;
  }

  private static String fold(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }
}
