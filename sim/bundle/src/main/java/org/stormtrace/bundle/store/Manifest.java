package org.stormtrace.bundle.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.traffic.background.Service;

/** {@code manifest.json}: what made a bundle, and what is in it. */
public record Manifest(
    String product,
    int formatVersion,
    String productVersion,
    long seed,
    int match,
    Map<String, @Nullable Object> scenario,
    List<PluginStamp> plugins,
    MapIdentity map,
    List<Service> background,
    Map<String, String> files) {
  public static final int FORMAT_VERSION = 1;

  record MapIdentity(String name, String sha256, double widthM) {}

  /** Only a match that used plug-ins has their key. */
  String text() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(this));
    keys.remove("plugins", List.of());
    return Json.pretty(keys);
  }
}
