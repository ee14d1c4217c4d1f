package org.stormtrace.base.plugin;

import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.io.Resources;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.text.Names;

/**
 * A plug-in whose name and help have been asked for once, and checked.
 *
 * @param origin its jar's path or, if a program passed it in, its class
 */
record Loaded(Plugin plugin, String name, String help, String origin, String sha256) {
  static Loaded of(Plugin plugin, String origin, String sha256) {
    String type = plugin.getClass().getSimpleName();
    Provided<Plugin> unnamed =
        new Provided<>(plugin, new PluginStamp("class", type, sha256), origin);
    String name = unnamed.call(() -> "in name()", plugin::name);
    if (!name.matches("(?!null$)[a-z][a-z0-9-]{0,39}")) {
      throw unnamed.nonsense(
          "in name()",
          Names.quote(name)
              + " is no name, which is up to 40 lower-case letters, digits and hyphens, and starts"
              + " with a letter");
    }
    String help = Provided.oneLine(unnamed.call(() -> "in help()", plugin::help));
    return new Loaded(plugin, name, help, origin, sha256);
  }

  /** One that a program passed in. */
  static Loaded of(Plugin own) {
    return of(own, own.getClass().getName(), checksum(own.getClass()));
  }

  /** That of the jar which holds a class or, where none does, of the class file. */
  private static String checksum(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    URL location = source == null ? null : source.getLocation();
    if (location != null && location.toString().matches("file:.*\\.jar")) {
      try {
        return Sha256.of(Path.of(location.toURI()));
      } catch (URISyntaxException e) {
        throw new IllegalStateException(e);
      }
    }
    return Sha256.of(Resources.bytes(type, "/" + type.getName().replace('.', '/') + ".class"));
  }

  String described() {
    return help.isEmpty() ? name : name + " (" + help + ")";
  }
}
