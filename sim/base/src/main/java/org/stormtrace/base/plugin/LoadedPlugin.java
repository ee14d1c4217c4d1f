package org.stormtrace.base.plugin;

import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.io.Resources;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.ComponentSettings;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.text.Names;

/**
 * A plug-in whose name, help and settings have been checked.
 *
 * @param registered the plug-in with its default settings
 * @param origin its jar's path or, if a program passed it in, its class
 */
record LoadedPlugin(Plugin registered, String name, String help, String origin, String sha256) {
  /** Stands for the checksum of a class that has no file, such as a proxy for a Python object. */
  private static final String UNKNOWN_CHECKSUM = "unknown";

  static LoadedPlugin of(Plugin plugin, String origin, String sha256) {
    String type = plugin.getClass().getSimpleName();
    Provided<Plugin> unnamed =
        new Provided<>(plugin, new PluginStamp("class", type, sha256), origin);
    String name = unnamed.call(() -> "in name()", plugin::name);
    if (!name.matches("(?!null$)[a-z][a-z0-9-]{0,39}")) {
      throw unnamed.nonsense(
          "in name()",
          Names.quote(name)
              + " is not a valid name; a name has up to 40 lower-case letters, digits and hyphens,"
              + " and starts with a letter");
    }
    if (ComponentSettings.existIn(plugin) && !readsBack((Record) plugin)) {
      throw unnamed.nonsense(
          "in its settings",
          "they cannot be stored and read back. A setting is an int, long, finite double, boolean,"
              + " String or enum, or a record, List or Optional of those, and is never null");
    }
    String help = Provided.oneLine(unnamed.call(() -> "in help()", plugin::help));
    return new LoadedPlugin(plugin, name, help, origin, sha256);
  }

  /** A plug-in that a program passed in. */
  static LoadedPlugin of(Plugin own) {
    return of(own, own.getClass().getName(), checksum(own.getClass()));
  }

  private static boolean readsBack(Record settings) {
    try {
      return Binder.overlay(Documents.of(settings), settings).equals(settings);
    } catch (RuntimeException e) {
      return false;
    }
  }

  /** The SHA-256 of the jar that holds a class or, without a jar, of the class file. */
  private static String checksum(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    URL location = source == null ? null : source.getLocation();
    if (location != null && location.toString().matches("file:.*\\.jar")) {
      return Sha256.of(Path.of(URI.create(location.toString())));
    }
    String file = "/" + type.getName().replace('.', '/') + ".class";
    return type.getResource(file) == null
        ? UNKNOWN_CHECKSUM
        : Sha256.of(Resources.bytes(type, file));
  }

  String described() {
    return help.isEmpty() ? name : name + " (" + help + ")";
  }
}
