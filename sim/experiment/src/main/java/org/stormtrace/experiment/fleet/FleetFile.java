package org.stormtrace.experiment.fleet;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.stormtrace.base.BadInputException;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Documents;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.settings.Node;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.base.store.StoredFolder;
import org.stormtrace.experiment.scenario.Conditions;
import org.stormtrace.experiment.scenario.FleetSettings;
import org.stormtrace.experiment.scenario.FormerDefaults;
import org.stormtrace.study.result.Assumptions;

/**
 * {@code fleet.json}: what made a fleet, what it found, and its other files' checksums.
 *
 * @param warnings what a reader of the results must know, one line each
 */
public record FleetFile(
    String product,
    int formatVersion,
    String kind,
    String productVersion,
    Assumptions assumptions,
    List<String> warnings,
    FleetResults results,
    Node scenario,
    List<PluginStamp> plugins,
    Map<String, String> files) {
  public static final String NAME = ResultKind.FLEET.indexName();
  public static final int NEWEST_VERSION = 2;
  private static final String KIND = "fleet";

  static FleetFile of(FleetPlan plan, FleetResults results, Map<String, String> files) {
    return new FleetFile(
        Product.NAME,
        NEWEST_VERSION,
        KIND,
        Product.VERSION,
        Conditions.of(
            plan.stored(), Documents.of(plan.study().settings()), plan.scenario().tickHz()),
        plan.warnings(),
        results,
        plan.stored(),
        plan.stamps(),
        files);
  }

  public String text() {
    return IndexChecksum.text(Json.fields(this));
  }

  public FleetSettings settings() {
    return Binder.read(scenario.get(FleetSettings.SECTION), FleetSettings.class);
  }

  public static StoredFolder open(Path folder) {
    return open(folder.resolve(NAME), StoredFolder.readIndex(ResultKind.FLEET, folder));
  }

  private static StoredFolder open(Path file, Node content) {
    StoredFolder stored = new StoredFolder(ResultKind.FLEET, file, content, NEWEST_VERSION);
    if (!isOne(content)) {
      throw new BadInputException(file + ": is not a fleet's file");
    }
    return stored;
  }

  static boolean isOne(Node document) {
    return document
        .find("kind")
        .filter(kind -> kind.isText() && kind.text().equals(KIND))
        .isPresent();
  }

  /** The settings as they stand, even if they were edited, once the inputs are seen to be whole. */
  static Node scenarioIn(Path file, Node content) {
    StoredFolder stored = open(file, content.without(IndexChecksum.KEY));
    stored.copies().forEach(stored::verified);
    return FormerDefaults.filledIn(content.get("scenario"));
  }
}
