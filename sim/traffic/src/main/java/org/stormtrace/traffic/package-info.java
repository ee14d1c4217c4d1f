/**
 * A match's packets, and the contract by which users make their own. Start at {@link
 * org.stormtrace.traffic.MatchTrace} to read packets, and at {@link
 * org.stormtrace.traffic.TrafficModel} to change them.
 */
package org.stormtrace.traffic;
