package org.stormtrace.base.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.text.Names;

/** The plug-ins that a run may choose from by name. Immutable. */
public final class Plugins {
  public static final Plugins NONE = new Plugins(List.of(), List.of());

  /** A plug-in, whose name has been asked for once and checked. */
  record Entry(Plugin plugin, String name, String origin, String sha256) {
    static Entry of(Plugin plugin, String origin, String sha256) {
      String name;
      try {
        name = plugin.name();
      } catch (RuntimeException | LinkageError e) {
        throw new PluginException(origin + ": name() threw " + Provided.describe(e, plugin), e);
      }
      if (name == null || !name.matches("[a-z][a-z0-9-]{0,39}")) {
        throw new PluginException(
            origin
                + ": "
                + plugin.getClass().getSimpleName()
                + " calls itself "
                + Names.quote(String.valueOf(name))
                + "; a plug-in's name is up to 40 lower-case letters, digits and hyphens, and"
                + " starts with a letter");
      }
      return new Entry(plugin, name, origin, sha256);
    }
  }

  private final List<Path> jars;
  private final List<Entry> entries;

  private Plugins(List<Path> jars, List<Entry> entries) {
    this.jars = jars;
    this.entries = entries;
  }

  /** Loads the code in these jars. A jar that is given twice, under any name, counts once. */
  public static Plugins load(List<Path> jars) {
    List<Path> distinct = PluginJars.distinct(jars);
    return new Plugins(
        distinct,
        distinct.stream().flatMap(jar -> PluginJars.read(jar, jar.toString()).stream()).toList());
  }

  /** Loads copies of jars, which messages call by the names of their originals. */
  public static Plugins loadCopies(Map<Path, String> originals) {
    return new Plugins(
        List.copyOf(originals.keySet()),
        originals.entrySet().stream()
            .flatMap(jar -> PluginJars.read(jar.getKey(), jar.getValue()).stream())
            .toList());
  }

  /** A program's own plug-ins. */
  public static Plugins of(List<? extends Plugin> own) {
    return new Plugins(List.of(), own.stream().map(Plugins::entry).toList());
  }

  private static Entry entry(Plugin own) {
    return Entry.of(own, own.getClass().getName(), PluginJars.checksum(own));
  }

  /** Adds a program's own plug-in, in place of any with the same contract and name. */
  public <T extends Plugin> Plugins with(Class<T> contract, T plugin) {
    Entry added = entry(plugin);
    Stream<Entry> kept =
        entries.stream()
            .filter(old -> !(contract.isInstance(old.plugin()) && old.name().equals(added.name())));
    return new Plugins(jars, Stream.concat(kept, Stream.of(added)).toList());
  }

  /** A name as a user typed it, in the one spelling that results store. */
  public static String spelling(String typed) {
    return typed.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The jars that were loaded, for a cluster to load in turn. */
  public List<Path> jars() {
    return jars;
  }

  /** The names of those that fulfil a contract, in the order of their jars. */
  public List<String> names(Class<? extends Plugin> contract) {
    return fulfilling(contract).map(Entry::name).distinct().toList();
  }

  /**
   * The plug-in of that contract and name.
   *
   * @param kind the contract as messages and results call it, such as {@code behaviour}
   * @param builtIn the names that a plug-in may not take
   */
  public <T extends Plugin> Optional<Provided<T>> find(
      Class<T> contract, String kind, String name, List<String> builtIn) {
    for (Entry entry : fulfilling(contract).toList()) {
      if (builtIn.contains(entry.name())) {
        throw new PluginException(
            entry.origin() + ": '" + entry.name() + "' is a built-in " + kind + "; rename yours");
      }
    }
    List<Entry> found = fulfilling(contract).filter(entry -> entry.name().equals(name)).toList();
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
    return jars.stream()
        .map(Path::toString)
        .filter(jar -> from(jar).noneMatch(entry -> isAmong(entry, used)))
        .map(
            jar ->
                jar
                    + " has no effect, since no setting chooses any of its plug-ins: "
                    + String.join(", ", from(jar).map(Entry::name).toList()))
        .toList();
  }

  private static boolean isAmong(Entry entry, List<PluginStamp> used) {
    return used.stream().anyMatch(stamp -> stamp.sha256().equals(entry.sha256()));
  }

  private Stream<Entry> from(String jar) {
    return entries.stream().filter(entry -> entry.origin().equals(jar));
  }

  private Stream<Entry> fulfilling(Class<? extends Plugin> contract) {
    return entries.stream().filter(entry -> contract.isInstance(entry.plugin()));
  }
}
