package org.stormtrace.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.Plugins;
import org.stormtrace.runner.campaign.CampaignPlan;

/** A plan with all its files. An executor's tasks share one broadcast copy, so it unpacks once. */
final class ShippedPlan implements Serializable {
  private static final long serialVersionUID = 1;

  private final TreeMap<String, byte[]> files;
  private final LinkedHashMap<String, byte[]> jars;
  private transient @Nullable CampaignPlan plan;

  ShippedPlan(CampaignPlan original) {
    files = new TreeMap<>(original.pack());
    jars = new LinkedHashMap<>(original.plugins().jars());
  }

  synchronized CampaignPlan plan() {
    if (plan == null) {
      try {
        plan = unpack(Files.createTempDirectory("stormtrace-"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return plan;
  }

  private CampaignPlan unpack(Path folder) throws IOException {
    try {
      return CampaignPlan.unpack(files, folder, Plugins.load(jars));
    } finally {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
