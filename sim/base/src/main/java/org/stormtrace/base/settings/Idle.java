package org.stormtrace.base.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Warns of settings that were given, but that nothing in a run reads. A setting is given if it is
 * not at its default, or if a flag sets it. Each section's owner says only why a key is idle, in
 * words that follow "has no effect".
 */
public final class Idle {
  /**
   * A section's values in one part of a run.
   *
   * @param why takes a key within the section, and gives nothing if it is read
   */
  public record Use(Record settings, Function<String, Optional<String>> why) {}

  private final List<Node> flags;

  /** Each flag is a {@link Documents#setting}. A warning names the last that sets its key. */
  public Idle(List<Node> flags) {
    this.flags = flags;
  }

  public static Optional<String> when(boolean isIdle, String why) {
    return isIdle ? Optional.of(why) : Optional.empty();
  }

  /** A line for each given key of a section that is idle in all of its uses. */
  public List<String> inSection(String section, Record defaults, List<Use> uses) {
    Stream<String> changed =
        uses.stream()
            .map(Use::settings)
            .filter(settings -> !defaults.equals(settings))
            .flatMap(settings -> Changes.of(Documents.of(settings), defaults).stream())
            .map(Changes.Change::key);
    Stream<String> flagged =
        flagOf(section).isEmpty()
            ? Stream.empty()
            : keys("", Documents.of(defaults))
                .filter(key -> flagOf(section + "." + key).isPresent());
    return Stream.concat(changed, flagged)
        .distinct()
        .filter(key -> uses.stream().allMatch(use -> use.why().apply(key).isPresent()))
        .map(key -> line(section + "." + key, "", uses.get(0).why().apply(key).orElseThrow()))
        .toList();
  }

  /** The line for a key outside any section, if it is given and idle. */
  public List<String> ofKey(String key, boolean isChanged, Optional<String> why) {
    return ofItem(key, "", isChanged, why);
  }

  /** As {@link #ofKey}, for one item of a list. */
  public List<String> ofItem(String key, String item, boolean isChanged, Optional<String> why) {
    return why.filter(unused -> isChanged || flagOf(key).isPresent()).stream()
        .map(cause -> line(key, item, cause))
        .toList();
  }

  private String line(String key, String item, String why) {
    return flagOf(key).map(flag -> flag + ": ").orElse("")
        + (item.isEmpty() ? key : key + " " + item)
        + " has no effect "
        + why;
  }

  private Optional<String> flagOf(String key) {
    return flags.stream()
        .filter(flag -> flag.at(key).isPresent())
        .reduce((earlier, later) -> later)
        .map(Node::place);
  }

  private static Stream<String> keys(String prefix, Node section) {
    return section.entries().entrySet().stream()
        .flatMap(
            entry ->
                entry.getValue().hasKeys()
                    ? keys(prefix + entry.getKey() + ".", entry.getValue())
                    : Stream.of(prefix + entry.getKey()));
  }
}
