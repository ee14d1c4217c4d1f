package org.stormtrace.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.experiment.engine.Work;

/** Work with all its files. An executor's tasks share one broadcast copy, so it unpacks once. */
final class ShippedWork<W extends Work<W>> implements Serializable {
  private static final long serialVersionUID = 1;

  private final TreeMap<String, byte[]> files;
  private final LinkedHashMap<String, byte[]> jars;
  private final Work.Unpacker<W> unpacker;
  private transient @Nullable W work;

  ShippedWork(W original) {
    files = new TreeMap<>(original.pack());
    jars = new LinkedHashMap<>(original.plugins().jars());
    unpacker = original.unpacker();
  }

  synchronized W work() {
    if (work == null) {
      try {
        work = unpack(Files.createTempDirectory("stormtrace-"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return work;
  }

  private W unpack(Path folder) throws IOException {
    try {
      return unpacker.unpack(files, folder, Plugins.load(jars));
    } finally {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
