package org.stormtrace.bundle.store;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.mapdata.pack.MapPack;

/**
 * What a bundle keeps so that its match can be made again.
 *
 * @param scenario the settings, by key
 * @param modelFiles further files that the scenario needs, by name
 * @param plugins those that had a part in the match
 */
public record Provenance(
    Map<String, @Nullable Object> scenario,
    MapPack map,
    Map<String, byte[]> modelFiles,
    List<PluginStamp> plugins) {}
