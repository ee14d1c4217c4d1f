/**
 * Runs any traffic model a second at a time, and copies views to their spectators. Start at {@link
 * org.stormtrace.traffic.engine.MatchTraffic}.
 */
package org.stormtrace.traffic.engine;
