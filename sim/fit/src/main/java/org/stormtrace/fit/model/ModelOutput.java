package org.stormtrace.fit.model;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.stormtrace.base.advice.Choice;
import org.stormtrace.base.advice.Refusal;
import org.stormtrace.base.store.ResultFile;
import org.stormtrace.base.store.ResultLock;
import org.stormtrace.runner.scenario.Model;

/**
 * The model file to which a fit writes its half, movement or traffic.
 *
 * @param base gives the other half. Without a base, the file keeps its own other half.
 * @param force allows replacing what the file already holds
 */
public record ModelOutput(Path file, Optional<Model> base, boolean force) {
  /** Writes a model that has one half. */
  public void write(Model half) {
    ResultFile.checkFree(file, Model.KIND, true);
    // Another run may be fitting the other half into the same file.
    try (ResultLock lock = ResultLock.ofFile(file)) {
      ResultFile.write(file, Model.KIND, true, joined(half).text());
    }
  }

  private Model joined(Model half) {
    boolean replaces = force && base.isPresent();
    Model held = !replaces && Files.exists(file) ? Model.read(file) : new Model(null, null);
    Model result = base.orElse(held).with(half);
    if (!force && !result.with(held).equals(result)) {
      throw new Refusal(
          file + ": already holds what this would replace",
          "use %s, or choose another %s",
          Choice.OVERWRITE,
          Choice.OUTPUT);
    }
    return result;
  }
}
