package org.stormtrace.cli.fit;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.fit.model.ModelOutput;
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

  /** The base model's name without its folder, since a model file stores no paths. */
  String baseName() {
    return base == null ? "" : String.valueOf(Path.of(base).getFileName());
  }

  ModelOutput output() {
    return new ModelOutput(out, Optional.ofNullable(base).map(ModelOutOptions::named), force);
  }

  private static Model named(String name) {
    return Model.named(Documents.plainSetting("--base", "model", name).get("model"), null);
  }
}
