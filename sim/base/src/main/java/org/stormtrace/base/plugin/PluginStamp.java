package org.stormtrace.base.plugin;

/**
 * What a result records of a plug-in that had a part in it. It never causes code to be loaded.
 *
 * @param kind its contract, such as {@code behaviour}
 * @param sha256 of its jar or, where it is in none, of its class file
 */
public record PluginStamp(String kind, String name, String sha256) {}
