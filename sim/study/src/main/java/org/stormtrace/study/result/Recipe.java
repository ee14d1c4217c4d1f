package org.stormtrace.study.result;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stormtrace.base.advice.Shell;

/**
 * How to make some consecutive matches again.
 *
 * @param flags those of {@code simulate}, but for the ones that number the matches
 */
public record Recipe(long seed, String model, int firstMatch, int matches, List<String> flags) {
  /** Adds this to a list, as part of its last recipe if it continues that. */
  public void appendTo(List<Recipe> recipes) {
    Recipe last = recipes.isEmpty() ? null : recipes.get(recipes.size() - 1);
    if (last != null && last.flags.equals(flags) && last.firstMatch + last.matches == firstMatch) {
      recipes.set(
          recipes.size() - 1,
          new Recipe(seed, model, last.firstMatch, last.matches + matches, flags));
    } else {
      recipes.add(this);
    }
  }

  /** Whether the settings are in the bundle's manifest, and not in the flags. */
  public boolean needsItsBundle() {
    return flags.contains("--config");
  }

  /** The names that the flags give the jars of the matches' plug-ins. */
  public List<String> pluginJars() {
    return IntStream.range(1, flags.size())
        .filter(at -> flags.get(at - 1).equals("--plugin"))
        .mapToObj(flags::get)
        .toList();
  }

  public String command(String out) {
    List<String> words = new ArrayList<>(List.of("simulate"));
    words.addAll(flags);
    // A manifest has a number of its own.
    if (firstMatch > 0 || needsItsBundle()) {
      words.addAll(List.of("--first-match", Integer.toString(firstMatch)));
    }
    if (matches > 1) {
      words.addAll(List.of("--matches", Integer.toString(matches)));
    }
    words.addAll(List.of("--out", out));
    return Shell.command(words.toArray());
  }
}
