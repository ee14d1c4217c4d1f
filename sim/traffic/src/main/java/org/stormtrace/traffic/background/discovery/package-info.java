/**
 * Probes by which clients find a Half-Life 2 server. Start at {@link
 * org.stormtrace.traffic.background.discovery.Hl2Discovery}.
 */
package org.stormtrace.traffic.background.discovery;
