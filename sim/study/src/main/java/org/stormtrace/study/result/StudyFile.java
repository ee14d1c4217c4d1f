package org.stormtrace.study.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.study.network.Network;
import org.stormtrace.study.scheme.StudySettings;

/**
 * {@code study.json}: what made a study, what it found, and its other files' checksums. This is
 * what is written today; a stored file is read by the keys of its own {@link StudyFormat}.
 *
 * @param plugins those that made the matches, and then the schemes
 * @param warnings what a reader of the results must know, one line each
 * @param latency null unless that was studied
 */
public record StudyFile(
    String product,
    int formatVersion,
    String kind,
    String productVersion,
    List<Recipe> recipes,
    StudySettings study,
    List<PluginStamp> plugins,
    Assumptions assumptions,
    List<String> warnings,
    StudySummary results,
    @Nullable LatencySummary latency,
    Network network,
    Map<String, String> files) {
  public static final String NAME = ResultKind.STUDY.indexName();
  public static final String KIND = "study";

  public static StudyFile of(
      List<Recipe> recipes,
      StudySettings settings,
      List<PluginStamp> plugins,
      Network network,
      Assumptions assumptions,
      List<String> warnings,
      StudySummary results,
      @Nullable LatencySummary latency,
      Map<String, String> files) {
    return new StudyFile(
        Product.NAME,
        StudyFormat.NEWEST.version(),
        KIND,
        Product.VERSION,
        recipes,
        settings,
        plugins,
        assumptions,
        warnings,
        results,
        latency,
        network,
        files);
  }

  /** The file's content. The keys of plug-ins and of latency are there only if it had them. */
  public String text() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(this));
    keys.remove("plugins", List.of());
    keys.remove("latency", null);
    return IndexChecksum.text(keys);
  }
}
