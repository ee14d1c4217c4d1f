package org.stormtrace.experiment.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.ExperimentSettings;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.experiment.scenario.Stamps;
import org.stormtrace.network.load.NetworkFiles;
import org.stormtrace.network.load.Networks;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.ScenarioWarnings;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.study.scheme.StudySettings;

/**
 * A study as a settings file and flags give it.
 *
 * @param warnings one line each
 */
public record StudyPlan(
    Comparison study, NetworkFiles files, List<Node> flags, List<String> warnings) {
  /** The section of a scenario file that holds the settings. */
  public static final String SECTION = "study";

  private static final String TOPOLOGY = "network.topology";
  private static final String WEIGHTS = "network.weights";

  /** Each of {@code flags} is a {@link Documents#setting} under {@code study}; later ones win. */
  public static StudyPlan load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    Node document = file == null ? Documents.empty("flags") : ScenarioLoader.readDocument(file);
    if (file != null && document.find("files").isPresent()) {
      Product.checkFormatVersion(
          file, Binder.readInt(document.get("format_version")), StudyFormat.NEWEST.version());
      // A campaign and a fleet keep their study among their other settings.
      boolean isNested = document.at("scenario." + SECTION).isPresent();
      Node stored = isNested ? document.get("scenario") : document;
      StudyPlan plan = load(stored, FormerDefaults.filledIn(stored), file, flags, plugins);
      plan.filesNotFlagged().forEach(input -> StoredFolder.checkCopy(file, document, input));
      return plan;
    }
    // A misspelt section must not be passed over in silence.
    Settings unused = ExperimentSettings.check(document);
    return load(document, file, flags, plugins);
  }

  /** As {@link #load(Path, List, Plugins)}, for a document that stands for the file's content. */
  public static StudyPlan load(
      Node document, @Nullable Path file, List<Node> flags, Plugins plugins) {
    return load(document, document, file, flags, plugins);
  }

  /** {@code given} is {@code document} with any keys that it implies. */
  private static StudyPlan load(
      Node document, Node given, @Nullable Path file, List<Node> flags, Plugins plugins) {
    Node merged = Node.merge(given, flags);
    StudySettings settings = bind(merged);
    NetworkFiles files =
        NetworkFiles.of(
            settings.network(),
            unlessFlagged(file, TOPOLOGY, flags),
            unlessFlagged(file, WEIGHTS, flags));
    Comparison study =
        Comparison.of(
            settings,
            Networks.load(settings.network(), files, settings.latency()),
            plugins,
            cause -> merged.get(SECTION).get("schemes").error(cause));
    List<String> warnings = new ArrayList<>(ScenarioWarnings.ofEdits(document));
    warnings.addAll(Stamps.warnings(document, study.stamps()));
    return new StudyPlan(study, files, flags, warnings);
  }

  /** A path in a file starts beside that file, and one in a flag in the working folder. */
  private static @Nullable Path unlessFlagged(@Nullable Path file, String key, List<Node> flags) {
    return isFlagged(key, flags) ? null : file;
  }

  private static boolean isFlagged(String key, List<Node> flags) {
    return flags.stream().anyMatch(flag -> flag.at(SECTION + "." + key).isPresent());
  }

  /** The network's files that the settings file names. */
  private List<Path> filesNotFlagged() {
    return Stream.concat(
            files.topology().filter(unused -> !isFlagged(TOPOLOGY, flags)).stream(),
            files.weights().filter(unused -> !isFlagged(WEIGHTS, flags)).stream())
        .toList();
  }

  /** The settings alone, of a document that already holds its flags. */
  public static StudySettings bind(Node document) {
    return document
        .find(SECTION)
        .map(section -> Binder.overlay(section, StudySettings.DEFAULTS))
        .orElse(StudySettings.DEFAULTS);
  }

  /**
   * The settings that name copies of the network's files.
   *
   * @param copier keeps a file's content, and gives the copy's path
   */
  public StudySettings settingsWithCopies(BiFunction<Path, byte[], String> copier) {
    Function<Path, String> copy =
        file -> copier.apply(file, TextFiles.readBytes(file, Networks.MAX_BYTES));
    String topology = files.topology().map(copy).orElse(study.network().name());
    String weights = files.weights().map(copy).orElse("");
    return Binder.overlay(
        Documents.plainSetting(SECTION, TOPOLOGY, topology)
            .merge(Documents.plainSetting(SECTION, WEIGHTS, weights)),
        study.settings());
  }
}
