package org.stormtrace.spark;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.Plugins;

/** The jars that the driver was given as plug-ins, on their way to an executor. */
final class ShippedJars implements Serializable {
  private static final long serialVersionUID = 1;

  private final LinkedHashMap<String, byte[]> bytesByPath = new LinkedHashMap<>();

  ShippedJars(Plugins plugins) {
    for (Path jar : plugins.jars()) {
      try {
        bytesByPath.put(jar.toString(), Files.readAllBytes(jar));
      } catch (IOException e) {
        throw BadInputException.cannotRead(jar, e);
      }
    }
  }

  /** The copies last as long as the executor, since classes are loaded when first needed. */
  Plugins load() throws IOException {

    Map<Path, String> originals = new LinkedHashMap<>();
    for (Map.Entry<String, byte[]> jar : bytesByPath.entrySet()) {
      Path copy = Files.createTempFile("stormtrace-", ".jar");
      copy.toFile().deleteOnExit();
      originals.put(Files.write(copy, jar.getValue()), jar.getKey());
    }
    return Plugins.loadCopies(originals);
  }
}
