package org.stormtrace.bundle.store;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stormtrace.base.plugin.PluginStamp;
import org.stormtrace.mapdata.pack.MapPack;

/**
 * What a bundle stores so that its match can be simulated again.
 *
 * @param release the version of stormtrace that simulated the match
 * @param scenario the settings, by key
 * @param modelFiles further files that the scenario needs, by name
 * @param plugins the plug-ins that took part in the match
 */
public record Provenance(
    String release,
    Map<String, @Nullable Object> scenario,
    MapPack map,
    Map<String, byte[]> modelFiles,
    List<PluginStamp> plugins) {}
