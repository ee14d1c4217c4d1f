package org.stormtrace.base.plugin;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.zip.ZipException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.Plugin;
import org.stormtrace.base.io.Sha256;
import org.stormtrace.base.io.TextFiles;

/** Takes plug-ins out of jars. */
final class PluginJars {
  /** The name by which stack traces mark code from a plug-in's jar. */
  static final String LOADER = "plug-in";

  private static final String LIST = "META-INF/services/" + Plugin.class.getName();

  private static final int MAX_BYTES = 256 << 20;

  private PluginJars() {}

  /** By path. A jar that is given twice, under any name, counts once. */
  static Map<String, byte[]> read(List<Path> jars) {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (Path jar : jars) {
      if (Files.isDirectory(jar)) {
        throw new BadInputException(jar + ": is a folder, where a plug-in's jar is needed");
      }
      byte[] bytes = TextFiles.readBytes(jar, MAX_BYTES);
      if (contents.values().stream().noneMatch(earlier -> Arrays.equals(earlier, bytes))) {
        contents.put(jar.toString(), bytes);
      }
    }
    return contents;
  }

  /** Each jar has a class loader of its own, so that its checksum covers all that it runs. */
  static List<LoadedPlugin> load(String jar, byte[] bytes) {
    String sha256 = Sha256.of(bytes);
    Path copy = copy(jar, bytes);
    try (JarFile unused = new JarFile(copy.toFile())) {
      // It stays open: classes are loaded for as long as the plug-ins run.
      ClassLoader loader =
          new URLClassLoader(
              LOADER, new URL[] {copy.toUri().toURL()}, Plugin.class.getClassLoader());
      List<LoadedPlugin> entries =
          ServiceLoader.load(Plugin.class, loader).stream()
              .map(provider -> LoadedPlugin.of(provider.get(), jar, sha256))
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

  /** Classes are read when first needed, by which time the user may have rebuilt the original. */
  private static Path copy(String jar, byte[] bytes) {
    try {
      Path copy = Files.createTempFile("stormtrace-", ".jar");
      copy.toFile().deleteOnExit();
      return Files.write(copy, bytes);
    } catch (IOException e) {
      throw BadInputException.cannotWrite("a temporary copy of " + jar, e);
    }
  }
}
