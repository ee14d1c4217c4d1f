package org.stormtrace.cli.fit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.store.ResultFile;
import org.stormtrace.base.store.ResultLock;
import org.stormtrace.runner.scenario.Model;
import picocli.CommandLine.Option;

/** Where {@code fit movement} and {@code fit traffic} put their half of a model. */
final class ModelOutOptions {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The model file. If it is there, its other half stays.")
  @SuppressWarnings("NullAway.Init")
  Path out;

  @Option(
      names = "--base",
      paramLabel = "MODEL",
      description =
          "Take the other half from paper, measured or a file. Default: from --out, or else paper."
              + " What positions of whole matches cannot show is kept from it too, or else from"
              + " measured.")
  @Nullable String base;

  @Option(names = "--force", description = "Replace what the file already has.")
  boolean force;

  Optional<Model> baseModel() {
    return Optional.ofNullable(base)
        .map(
            name ->
                Model.named(Documents.plainSetting("--base", "model", name).get("model"), null));
  }

  /** Writes a model that has one half. Without --force, nothing that the file held may be lost. */
  void write(Model half) {
    ResultFile.checkFree(out, Model.KIND, true);
    // The other half may be fitted into the same file at the same time.
    try (ResultLock lock = ResultLock.ofFile(out)) {
      ResultFile.write(out, Model.KIND, true, joined(half).text());
    }
  }

  private Model joined(Model half) {
    boolean replaces = force && base != null;
    Model held = !replaces && Files.exists(out) ? Model.read(out) : new Model(null, null);
    Model result = baseModel().orElse(held).with(half);
    if (!force && !result.with(held).equals(result)) {
      throw new BadInputException(
          out + ": already holds what this would replace; use --force, or choose another --out");
    }
    return result;
  }
}
