/** Routers, links and their settings. Start at {@link org.stormtrace.network.topology.Network}. */
package org.stormtrace.network.topology;
