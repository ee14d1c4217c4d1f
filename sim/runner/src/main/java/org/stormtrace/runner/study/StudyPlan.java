package org.stormtrace.runner.study;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.OutputFolder;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.io.TextFiles;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.runner.scenario.ScenarioLoader;
import org.stormtrace.runner.scenario.Settings;
import org.stormtrace.study.engine.Comparison;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.network.Networks;
import org.stormtrace.study.result.StudyFormat;
import org.stormtrace.study.scheme.StudySettings;

/**
 * A study as a settings file and flags give it.
 *
 * @param topologyFile null for a built-in network
 * @param warnings one line each
 */
public record StudyPlan(Comparison study, @Nullable Path topologyFile, List<String> warnings) {
  /** The section of a scenario file that holds the settings. */
  public static final String SECTION = "study";

  /** Each of {@code flags} is a {@link Documents#setting} under {@code study}; later ones win. */
  public static StudyPlan load(@Nullable Path file, List<Node> flags, Plugins plugins) {
    Node document = file == null ? Documents.empty("flags") : ScenarioLoader.readDocument(file);
    if (file != null && document.find("files").isPresent()) {
      Product.checkFormatVersion(
          file, Binder.readInt(document.get("format_version")), StudyFormat.NEWEST.version());
    } else {
      // A misspelt section must not be passed over in silence.
      Settings unused = ScenarioLoader.bind(document);
    }
    return load(document, file, flags, plugins);
  }

  /** As {@link #load(Path, List, Plugins)}, for a document that stands for the file's content. */
  public static StudyPlan load(
      Node document, @Nullable Path file, List<Node> flags, Plugins plugins) {
    boolean byFlag =
        flags.stream().anyMatch(flag -> flag.at(SECTION + ".network.topology").isPresent());
    Node merged = Node.merge(document, flags);
    StudySettings settings = bind(merged);
    Path base = byFlag ? null : file;
    Network network = Networks.load(settings.network(), base);
    String topology = settings.network().topology();
    Comparison study =
        Comparison.of(
            settings, network, plugins, cause -> merged.get(SECTION).get("schemes").error(cause));
    return new StudyPlan(
        study,
        Networks.isBuiltIn(topology)
            ? null
            : base == null ? Path.of(topology) : base.resolveSibling(topology),
        Stamps.warnings(document, study.stamps()));
  }

  static StudySettings bind(Node document) {
    return document
        .find(SECTION)
        .map(section -> Binder.overlay(section, StudySettings.DEFAULTS))
        .orElse(StudySettings.DEFAULTS);
  }

  /**
   * Hands over a copy of the topology's file, by a relative name, and gives the settings that name
   * that copy.
   */
  StudySettings store(BiConsumer<String, byte[]> files) {
    String topology = study.network().name();
    if (topologyFile != null) {
      topology = "topology/" + OutputFolder.safeName(topology);
      files.accept(topology, TextFiles.readBytes(topologyFile, Networks.MAX_BYTES));
    }
    return settingsOn(topology);
  }

  public StudySettings settingsOn(String topology) {
    return Binder.overlay(
        Documents.plainSetting("study", "network.topology", topology), study.settings());
  }
}
