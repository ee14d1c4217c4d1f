package org.stormtrace.base.settings;

import java.util.List;
import java.util.Optional;

/**
 * Warns of settings that a user gave, but that have no effect.
 *
 * @param flags each is a {@link Documents#setting}. A warning names the last flag that sets its
 *     key.
 */
public record UnusedSettings(List<Node> flags) {
  /** A warning for each setting that is given in some of these runs, and read in none of them. */
  public List<String> in(List<SettingsUse> runs) {
    return runs.stream()
        .flatMap(run -> run.given(this).stream())
        .distinct()
        .filter(key -> runs.stream().allMatch(run -> run.whyUnused(key).isPresent()))
        .map(
            key ->
                warning(key, runs.get(0).described(key), runs.get(0).whyUnused(key).orElseThrow()))
        .toList();
  }

  public boolean isFlagged(String key) {
    return flagOf(key).isPresent();
  }

  /**
   * A preset sets several keys at once, and those that it leaves at their defaults do not count.
   */
  boolean hasOwnFlag(String key) {
    return flags.stream().anyMatch(flag -> flag.at(key).isPresent() && setsOneKey(flag));
  }

  private static boolean setsOneKey(Node flag) {
    return !flag.hasKeys()
        || (flag.entries().size() == 1
            && flag.entries().values().stream().allMatch(UnusedSettings::setsOneKey));
  }

  /** The warning about {@code subject}, which is the setting or one of its items. */
  public String warning(String key, String subject, String cause) {
    return flagOf(key).map(flag -> flag + ": ").orElse("") + subject + " has no effect " + cause;
  }

  private Optional<String> flagOf(String key) {
    return flags.stream()
        .filter(flag -> flag.at(key).isPresent())
        .reduce((earlier, later) -> later)
        .map(Node::place);
  }
}
