package org.stormtrace.study.result;

import java.util.List;
import java.util.Map;
import org.stormtrace.base.io.Product;
import org.stormtrace.study.engine.StudySettings;
import org.stormtrace.study.network.Network;

/** {@code study.json}: what made a study, what it found, and its other files' checksums. */
public record StudyFile(
    String product,
    int formatVersion,
    String kind,
    String productVersion,
    List<Recipe> recipes,
    StudySettings study,
    StudySummary results,
    Network network,
    Map<String, String> files) {
  public static final String NAME = "study.json";
  public static final String KIND = "study";
  public static final int FORMAT_VERSION = 1;

  public static StudyFile of(
      List<Recipe> recipes,
      StudySettings settings,
      Network network,
      StudySummary results,
      Map<String, String> files) {
    return new StudyFile(
        Product.NAME,
        FORMAT_VERSION,
        KIND,
        Product.VERSION,
        recipes,
        settings,
        results,
        network,
        files);
  }
}
