package org.stormtrace.bundle.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.io.Product;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.base.settings.Json;
import org.stormtrace.base.store.IndexChecksum;
import org.stormtrace.bundle.layout.Layout;
import org.stormtrace.mapdata.pack.MapPack;
import org.stormtrace.traffic.MatchTrace;

/** {@code manifest.json}: what made a bundle, and what is in it. */
record Manifest(
    String product,
    int formatVersion,
    String productVersion,
    long seed,
    int match,
    Map<String, @Nullable Object> scenario,
    List<PluginStamp> plugins,
    MapIdentity map,
    List<StoredService> background,
    Map<String, String> files) {
  record MapIdentity(String name, String sha256, double widthM) {
    static MapIdentity of(MapPack map, MatchTrace trace) {
      return new MapIdentity(map.name(), map.sha256(), trace.record().mapWidthM());
    }
  }

  static Manifest ofNew(
      MatchTrace trace, Provenance provenance, Layout layout, Map<String, String> files) {
    return new Manifest(
        Product.NAME,
        layout.version(),
        Product.VERSION,
        trace.seed(),
        trace.index(),
        provenance.scenario(),
        provenance.plugins(),
        MapIdentity.of(provenance.map(), trace),
        StoredService.of(trace.background().services()),
        files);
  }

  /**
   * That of a stored match in other formats. It keeps the release that made the match, and the
   * scenario's own keys, since today's settings may have keys that its version lacks.
   */
  static Manifest ofStored(StoredBundle bundle, Output output, Map<String, String> files) {
    Map<String, @Nullable Object> scenario = new LinkedHashMap<>(bundle.scenario().entries());
    scenario.put("format", output.formats());
    scenario.put("pcap", output.pcap());
    return new Manifest(
        Product.NAME,
        bundle.layout().version(),
        bundle.productVersion(),
        bundle.seed(),
        bundle.index(),
        scenario,
        bundle.plugins(),
        MapIdentity.of(bundle.mapPack(), bundle),
        StoredService.of(bundle.background().services()),
        files);
  }

  String text() {
    return IndexChecksum.text(keys());
  }

  /** A manifest without a checksum may have been edited unseen, so none is given to its copy. */
  String textLike(StoredBundle source) {
    return source.hasIndexChecksum() ? text() : Json.pretty(keys());
  }

  /** Only a match that used plug-ins has their key. */
  private Map<String, @Nullable Object> keys() {
    Map<String, @Nullable Object> keys = new LinkedHashMap<>(Json.fields(this));
    keys.remove("plugins", List.of());
    return keys;
  }
}
