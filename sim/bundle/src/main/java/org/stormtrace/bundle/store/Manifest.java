package org.stormtrace.bundle.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.IndexHeader;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.MatchTrace;

/** {@code manifest.json}: what made a bundle, and what is in it. */
record Manifest(
    long seed,
    int match,
    Map<String, @Nullable Object> scenario,
    List<PluginStamp> plugins,
    MapIdentity map,
    List<StoredService> background) {
  record MapIdentity(String name, String sha256, double widthM) {}

  /** The text of a manifest in the newest format version. */
  static String text(MatchTrace trace, Provenance provenance, Map<String, String> files) {
    MapPack map = provenance.map();
    Manifest manifest =
        new Manifest(
            trace.seed(),
            trace.index(),
            provenance.scenario(),
            provenance.plugins(),
            new MapIdentity(map.name(), map.sha256(), trace.record().mapWidthM()),
            StoredService.of(trace.background().services()));
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(manifest));
    // A match without plug-ins has no such key.
    keys.remove("plugins", List.of());
    return new IndexHeader(
            ResultKind.BUNDLE, ResultKind.BUNDLE.newestVersion(), provenance.release())
        .text(keys, files);
  }
}
