package org.stormtrace.base.plugin;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;

/** The plug-ins that a run may choose from by name. Immutable. */
public final class Plugins {
  public static final Plugins NONE = new Plugins(Map.of(), List.of());

  private final Map<String, byte[]> jars;
  private final List<Loaded> entries;

  private Plugins(Map<String, byte[]> jars, List<Loaded> entries) {
    this.jars = jars;
    this.entries = entries;
  }

  /** Loads the code in these jars. A jar that is given twice, under any name, counts once. */
  public static Plugins load(List<Path> jars) {
    return load(PluginJars.read(jars));
  }

  /** Loads what {@link #jars} gave on another machine. */
  public static Plugins load(Map<String, byte[]> jars) {
    return new Plugins(
        jars,
        jars.entrySet().stream()
            .flatMap(jar -> PluginJars.load(jar.getKey(), jar.getValue()).stream())
            .toList());
  }

  /** A program's own plug-ins. */
  public static Plugins of(List<? extends Plugin> own) {
    return new Plugins(Map.of(), own.stream().map(Loaded::of).toList());
  }

  /** Adds a program's own plug-in, in place of any with the same contract and name. */
  public <T extends Plugin> Plugins with(Class<T> contract, T plugin) {
    Loaded added = Loaded.of(plugin);
    Stream<Loaded> kept =
        entries.stream()
            .filter(old -> !(contract.isInstance(old.plugin()) && old.name().equals(added.name())));
    return new Plugins(jars, Stream.concat(kept, Stream.of(added)).toList());
  }

  /** A name as a user typed it, in the one spelling that results store; empty for "null". */
  public static Optional<String> spelling(String typed) {
    return Optional.of(typed.strip().toLowerCase(Locale.ROOT).replace('_', '-'))
        .filter(name -> !name.equals("null"));
  }

  /** The jars that were loaded, by path, for a cluster to load in turn. */
  public Map<String, byte[]> jars() {
    return Collections.unmodifiableMap(jars);
  }

  /** The names of those that fulfil a contract, in the order of their jars. */
  public List<String> names(Class<? extends Plugin> contract) {
    return fulfilling(contract).map(Loaded::name).distinct().toList();
  }

  /**
   * The plug-in of that contract and name.
   *
   * @param kind the contract as messages and results call it, such as {@code behaviour}
   * @param builtIn the names that a plug-in may not take
   */
  public <T extends Plugin> Optional<Provided<T>> find(
      Class<T> contract, String kind, String name, List<String> builtIn) {
    for (Loaded entry : fulfilling(contract).toList()) {
      if (builtIn.contains(entry.name())) {
        throw new PluginException(
            entry.origin() + ": '" + entry.name() + "' is a built-in " + kind + "; rename yours");
      }
    }
    List<Loaded> found = fulfilling(contract).filter(entry -> entry.name().equals(name)).toList();
    if (found.size() > 1) {
      throw new BadInputException(
          found.get(1).origin()
              + ": has a "
              + kind
              + " named '"
              + name
              + "', and so has "
              + found.get(0).origin());
    }
    return found.stream()
        .findFirst()
        .map(
            entry ->
                new Provided<>(
                    contract.cast(entry.plugin()),
                    new PluginStamp(kind, name, entry.sha256()),
                    entry.origin()));
  }

  /** A warning for each jar of which a run uses nothing. */
  public List<String> unused(List<PluginStamp> used) {
    return jars.keySet().stream()
        .filter(jar -> from(jar).noneMatch(entry -> isAmong(entry, used)))
        .map(
            jar ->
                jar
                    + " has no effect, since no setting chooses any of its plug-ins: "
                    + String.join(", ", from(jar).map(Loaded::described).toList()))
        .toList();
  }

  private static boolean isAmong(Loaded entry, List<PluginStamp> used) {
    return used.stream().anyMatch(stamp -> stamp.sha256().equals(entry.sha256()));
  }

  private Stream<Loaded> from(String jar) {
    return entries.stream().filter(entry -> entry.origin().equals(jar));
  }

  private Stream<Loaded> fulfilling(Class<? extends Plugin> contract) {
    return entries.stream().filter(entry -> contract.isInstance(entry.plugin()));
  }
}
