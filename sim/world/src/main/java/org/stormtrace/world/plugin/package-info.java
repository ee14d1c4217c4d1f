/**
 * Wrappers that hold users' plug-ins to their contracts, one for each. The simplest is {@link
 * org.stormtrace.world.plugin.CheckedBehaviour}.
 */
package org.stormtrace.world.plugin;
