package org.stormtrace.experiment.engine;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.DoubleConsumer;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.store.ResultFile;

/**
 * What some jobs have in common, in a form that can be taken to a machine that has none of the
 * user's files. It is safe to share among threads.
 *
 * @param <W> the class that implements it
 */
public interface Work<W> {
  /** One piece of the work. It reports its share done now and then, and can be stopped there. */
  interface Job<W, R extends Serializable> extends Serializable {
    R run(W work, DoubleConsumer progress);
  }

  /** Reads the files that {@link #pack} gave from a folder that is not needed afterwards. */
  interface Unpacker<W> extends Serializable {
    W read(Path folder, Plugins plugins);

    /** Writes the files into an empty folder first. */
    default W unpack(Map<String, byte[]> files, Path folder, Plugins plugins) {
      files.forEach(
          (name, bytes) -> ResultFile.replace(folder.resolve(name), out -> out.write(bytes)));
      return read(folder, plugins);
    }
  }

  /** As files by relative path. The jars of its {@link #plugins} are not among them. */
  SortedMap<String, byte[]> pack();

  Unpacker<W> unpacker();

  /** All that were loaded, whether or not a setting names them. */
  Plugins plugins();
}
