package org.stormtrace.base.plugin;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.ComponentSettings;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.settings.SettingsUse;
import org.stormtrace.base.text.Names;

/** The plug-ins that a run may choose from by name, with their settings. Immutable. */
public final class Plugins {
  /** The section of a scenario that holds each plug-in's settings under its name. */
  public static final String SECTION = "plugins";

  public static final Plugins NONE =
      new Plugins(Map.of(), List.of(), new ComponentSettings(Map.of()));

  private final Map<String, byte[]> jars;
  private final List<LoadedPlugin> entries;
  private final ComponentSettings settings;

  private Plugins(
      Map<String, byte[]> jars, List<LoadedPlugin> entries, ComponentSettings settings) {
    this.jars = jars;
    this.entries = entries;
    this.settings = settings;
  }

  /** Loads the code in these jars. A jar that is given twice, under any name, counts once. */
  public static Plugins load(List<Path> jars) {
    return load(PluginJars.read(jars));
  }

  /** Loads what {@link #jars} gave on another machine. */
  public static Plugins load(Map<String, byte[]> jars) {
    List<LoadedPlugin> entries =
        jars.entrySet().stream()
            .flatMap(jar -> PluginJars.load(jar.getKey(), jar.getValue()).stream())
            .toList();
    return new Plugins(jars, entries, defaultsOf(entries));
  }

  /** A program's own plug-ins. */
  public static Plugins of(List<? extends Plugin> own) {
    List<LoadedPlugin> entries = own.stream().map(LoadedPlugin::of).toList();
    return new Plugins(Map.of(), entries, defaultsOf(entries));
  }

  /** Adds a program's own plug-in, in place of any with the same contract and name. */
  public <T extends Plugin> Plugins with(Class<T> contract, T plugin) {
    LoadedPlugin added = LoadedPlugin.of(plugin);
    List<LoadedPlugin> all = new ArrayList<>(entries);
    all.removeIf(old -> old.name().equals(added.name()) && isReplaced(old, contract, plugin));
    all.add(added);
    Map<String, Record> byKey = new LinkedHashMap<>(defaultsOf(all).byKey());
    byKey.replaceAll(
        (key, usual) -> usual.equals(plugin) ? usual : settings.byKey().getOrDefault(key, usual));
    return new Plugins(jars, all, new ComponentSettings(byKey));
  }

  /** One record of settings may serve several contracts, and is then listed only once. */
  private static boolean isReplaced(LoadedPlugin old, Class<?> contract, Plugin added) {
    return contract.isInstance(old.registered())
        || (ComponentSettings.existIn(added) && old.registered().equals(added));
  }

  private static ComponentSettings defaultsOf(List<LoadedPlugin> entries) {
    Map<String, Plugin> byName = new TreeMap<>();
    for (LoadedPlugin entry : entries) {
      if (ComponentSettings.existIn(entry.registered())
          && byName.put(entry.name(), entry.registered()) != null) {
        throw new PluginException(
            "%s: two plug-ins with settings are named '%s'; rename one"
                .formatted(entry.origin(), entry.name()));
      }
    }
    return ComponentSettings.of(byName);
  }

  /**
   * Applies the section {@code plugins} of a file, and then of some flags. A file may serve several
   * commands, so it may hold the settings of a plug-in that it chooses but that is not loaded.
   */
  public Plugins configured(Node file, List<Node> flags) {
    List<Node> sections = new ArrayList<>();
    file.find(SECTION).map(section -> withoutAbsent(section, file)).ifPresent(sections::add);
    flags.forEach(flag -> flag.find(SECTION).ifPresent(sections::add));
    sections.removeIf(Node::isNull);
    if (sections.isEmpty()) {
      return this;
    }
    Node merged = Node.merge(sections.get(0), sections.subList(1, sections.size()));
    merged.entries().forEach(this::checkHasSettings);
    return new Plugins(jars, entries, Binder.overlay(merged, settings));
  }

  /** Drops the settings of the plug-ins that a value in the file names, but that are not loaded. */
  private Node withoutAbsent(Node section, Node file) {
    if (!section.hasKeys()) {
      return section;
    }
    String values = Json.compact(file.without(SECTION)).replaceAll("\"[^\"]*\":", "");
    return section.without(
        Stream.of(values.split("[^\\w-]+", -1))
            .flatMap(word -> spelling(word).stream())
            .filter(name -> !names(Plugin.class).contains(name))
            .map(ComponentSettings::keyOf)
            .toArray(String[]::new));
  }

  private void checkHasSettings(String typed, Node given) {
    String name = spelling(typed).orElse(typed);
    List<String> loaded = names(Plugin.class);
    if (!loaded.contains(name)) {
      BadInputException fault = given.error(Names.unknown("plug-in", typed, loaded));
      throw loaded.isEmpty() ? new Refusal(fault, "load its jar with %s", Choice.PLUGIN) : fault;
    }
    if (!settings.byKey().containsKey(ComponentSettings.keyOf(name))) {
      throw given.error("the plug-in '" + name + "' has no settings");
    }
  }

  /** The settings of all plug-ins that have any. */
  public ComponentSettings settings() {
    return settings;
  }

  /** The settings of some plug-ins, as a result stores them. */
  public ComponentSettings settingsOf(List<PluginStamp> used) {
    Map<String, Record> byKey = new LinkedHashMap<>(settings.byKey());
    byKey
        .keySet()
        .retainAll(used.stream().map(PluginStamp::name).map(ComponentSettings::keyOf).toList());
    return new ComponentSettings(byKey);
  }

  /** Adds the plug-ins' settings to a run, in which only those in {@code used} read theirs. */
  public void addTo(SettingsUse run, List<PluginStamp> used) {
    run.section(SECTION, settings, defaultsOf(entries));
    for (LoadedPlugin entry : entries) {
      run.component(
          entry.name(),
          SECTION + "." + ComponentSettings.keyOf(entry.name()),
          used.stream().anyMatch(stamp -> stamp.name().equals(entry.name())),
          names -> "while the plug-in '" + entry.name() + "' is not in use");
    }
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

  /** The names of the plug-ins that implement an interface, in the order of their jars. */
  public List<String> names(Class<? extends Plugin> type) {
    return implementing(type).map(LoadedPlugin::name).distinct().toList();
  }

  /** The plug-in of that contract and name, with its settings applied. */
  public <T extends Plugin> Optional<Provided<T>> find(Contract<T> contract, String name) {
    for (LoadedPlugin entry : implementing(contract.type()).toList()) {
      if (contract.builtInNames().contains(entry.name())) {
        throw new PluginException(
            "%s: '%s' is a built-in %s; rename yours"
                .formatted(entry.origin(), entry.name(), contract.noun()));
      }
    }
    List<LoadedPlugin> found =
        implementing(contract.type()).filter(entry -> entry.name().equals(name)).toList();
    if (found.size() > 1) {
      throw new BadInputException(
          "%s: has a %s named '%s', and so has %s"
              .formatted(found.get(1).origin(), contract.noun(), name, found.get(0).origin()));
    }
    if (found.isEmpty()) {
      return Optional.empty();
    }
    LoadedPlugin entry = found.get(0);
    T plugin = settings.configured(contract.type(), name, contract.type().cast(entry.registered()));
    PluginStamp stamp = new PluginStamp(contract.noun(), name, entry.sha256());
    return Optional.of(new Provided<>(plugin, stamp, entry.origin()));
  }

  /** A warning for each jar of which a run uses nothing. */
  public List<String> unused(List<PluginStamp> used) {
    List<String> checksums = used.stream().map(PluginStamp::sha256).toList();
    List<String> warnings = new ArrayList<>();
    for (String jar : jars.keySet()) {
      List<LoadedPlugin> own =
          entries.stream().filter(entry -> entry.origin().equals(jar)).toList();
      if (own.stream().map(LoadedPlugin::sha256).noneMatch(checksums::contains)) {
        String names = String.join(", ", own.stream().map(LoadedPlugin::described).toList());
        warnings.add(
            jar + " has no effect, since no setting chooses any of its plug-ins: " + names);
      }
    }
    return warnings;
  }

  private Stream<LoadedPlugin> implementing(Class<? extends Plugin> type) {
    return entries.stream().filter(entry -> type.isInstance(entry.registered()));
  }
}
