/**
 * Finds users' plug-ins, records which ones made a result, and names the one that fails. Start at
 * {@link org.stormtrace.base.plugin.Plugins}.
 */
package org.stormtrace.base.plugin;
