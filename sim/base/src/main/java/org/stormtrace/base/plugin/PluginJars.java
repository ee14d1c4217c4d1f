package org.stormtrace.base.plugin;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.io.Resources;
import org.stormtrace.base.io.Sha256;

/** Takes plug-ins out of jars, and finds the checksum of their code. */
final class PluginJars {
  private static final String LIST = "META-INF/services/" + Plugin.class.getName();

  private PluginJars() {}

  static List<Path> distinct(List<Path> jars) {
    Set<String> seen = new HashSet<>();
    for (Path jar : jars) {
      if (Files.isDirectory(jar)) {
        throw new BadInputException(jar + ": is a folder, where a plug-in's jar is needed");
      }
    }
    return jars.stream().filter(jar -> seen.add(Sha256.of(jar))).toList();
  }

  /** Each jar has a class loader of its own, so that its checksum covers all that it runs. */
  static List<Plugins.Entry> read(Path jar, String origin) {
    String sha256 = Sha256.of(jar);
    try (JarFile unused = new JarFile(jar.toFile())) {
      // It stays open: classes are loaded for as long as the plug-ins run.
      ClassLoader loader =
          new URLClassLoader(new URL[] {jar.toUri().toURL()}, Plugin.class.getClassLoader());
      List<Plugins.Entry> entries =
          ServiceLoader.load(Plugin.class, loader).stream()
              .map(provider -> Plugins.Entry.of(provider.get(), origin, sha256))
              .toList();
      if (entries.isEmpty()) {
        throw new BadInputException(jar + ": names no plug-in; list their classes in " + LIST);
      }
      return entries;
    } catch (ZipException e) {
      throw new BadInputException(jar + ": is not a jar: " + e.getMessage(), e);
    } catch (IOException e) {
      throw BadInputException.cannotRead(jar, e);
    } catch (ServiceConfigurationError | LinkageError e) {
      String cause =
          e.getCause() == null
              ? e.toString()
              : e.getMessage() + ": " + ExceptionUtils.getRootCause(e);
      throw new PluginException(
          jar + ": a plug-in cannot be loaded: " + Provided.oneLine(cause), e);
    }
  }

  /** That of the jar which holds the plug-in's class or, where none does, of the class file. */
  static String checksum(Plugin plugin) {
    Class<?> type = plugin.getClass();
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
}
