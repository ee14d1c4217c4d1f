package org.stormtrace.runner.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.ResultStore;
import org.stormtrace.bundle.store.ManifestChecks;

/**
 * Settings as a user gave them: a file, and flags that override it.
 *
 * @param written the file's whole content
 * @param settings the scenario in it. An index such as a manifest holds other keys as well.
 * @param flags each is a {@link Documents#setting}; later ones win
 */
public record ScenarioInput(@Nullable Path file, Node written, Node settings, List<Node> flags) {
  /** Reads the file, if there is one. */
  public static ScenarioInput read(@Nullable Path file, List<Node> flags) {
    if (file == null) {
      return of(Documents.empty("flags"), flags);
    }
    ResultStore.recover(file.resolveSibling("."));
    Node content = Documents.read(file);
    if (content.isNull() && file.toFile().length() == 0) {
      throw new BadInputException(
          file + ": is empty; 'stormtrace config' prints a scenario to start from");
    }
    return new ScenarioInput(file, content, content, flags);
  }

  /** For settings that are in no file. */
  public static ScenarioInput of(Node settings, List<Node> flags) {
    return new ScenarioInput(null, settings, settings, flags);
  }

  public ScenarioInput withSettings(Node other) {
    return new ScenarioInput(file, written, other, flags);
  }

  public ScenarioInput withFlags(List<Node> others) {
    return new ScenarioInput(file, written, settings, others);
  }

  /** If the file is an index, it must be a manifest, whose scenario then gives the settings. */
  public ScenarioInput ofMatches() {
    if (file == null
        || settings.find("format_version").isEmpty()
        || settings.find("files").isEmpty()) {
      return this;
    }
    ManifestChecks.checkManifest(file, settings);
    Node scenario = settings.get("scenario");
    return withSettings(ModelNames.in(settings).renamed(scenario, "model"));
  }

  boolean isManifest() {
    return written.find("files").isPresent() && written.find("match").isPresent();
  }

  /** The file's settings with the flags applied. Check these, since a flag may mend the file. */
  public Node merged() {
    return Node.merge(settings, flags);
  }

  public boolean isFlagged(String key) {
    return flags.stream().anyMatch(flag -> flag.at(key).isPresent());
  }

  /** The file that a setting's path is relative to; null for the working folder, as in a flag. */
  public @Nullable Path baseOf(String key) {
    return isFlagged(key) ? null : file;
  }

  /** The plug-ins with the settings that this input gives them. */
  public Plugins configure(Plugins plugins) {
    return plugins.configured(settings, flags);
  }

  /** Warns if the file is an index that was edited, or that other builds of these plug-ins made. */
  public List<String> warnings(List<PluginStamp> used) {
    List<String> warnings = new ArrayList<>();
    if (IndexChecksum.differs(written)) {
      warnings.add(
          written.place()
              + ": damaged or edited, since it does not match its own checksum; its settings are"
              + " taken as they stand");
    }
    for (String change : PluginStamp.changed(PluginStamp.listedIn(written), used)) {
      warnings.add(written.place() + ": " + change + " has changed, so the results may differ");
    }
    return warnings;
  }
}
