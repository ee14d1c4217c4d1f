package org.stormtrace.bundle.store;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.store.IndexHeader;
import org.stormtrace.base.store.ResultKind;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.MatchTrace;

/** Writes {@code manifest.json}, which says what made a bundle and lists its files. */
final class Manifest {
  private record MapIdentity(String name, String sha256, double widthM) {}

  private Manifest() {}

  /** The text of a manifest in the newest format version. */
  static String text(MatchTrace trace, Provenance provenance, Map<String, String> files) {
    MapPack map = provenance.map();
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    keys.put("seed", trace.seed());
    keys.put("match", trace.index());
    keys.put("scenario", provenance.scenario());
    if (!provenance.plugins().isEmpty()) {
      keys.put("plugins", provenance.plugins());
    }
    keys.put("map", new MapIdentity(map.name(), map.sha256(), trace.record().mapWidthM()));
    keys.put("background", StoredService.of(trace.background().services()));
    int version = ResultKind.BUNDLE.newestVersion();
    return new IndexHeader(ResultKind.BUNDLE, version, provenance.release()).text(keys, files);
  }
}
