/**
 * Reads a topology file of any format, and tidies what it holds into one connected graph. Start at
 * {@link org.stormtrace.network.formats.TopologyFile}.
 */
package org.stormtrace.network.formats;
