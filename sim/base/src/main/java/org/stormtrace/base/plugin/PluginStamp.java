package org.stormtrace.base.plugin;

import java.util.List;
import org.stormtrace.base.settings.Binder;
import org.stormtrace.base.settings.Node;

/**
 * What a result records of a plug-in that had a part in it. It never causes code to be loaded.
 *
 * @param kind its contract, such as {@code behaviour}
 * @param sha256 of its jar or, where it is in none, of its class file
 */
public record PluginStamp(String kind, String name, String sha256) {
  /** Those that a manifest records. One that no plug-in had a part in has no such key. */
  public static List<PluginStamp> listedIn(Node manifest) {
    return manifest
        .find("plugins")
        .map(list -> Binder.readList(list, PluginStamp.class))
        .orElse(List.of());
  }
}
