/**
 * What crosses the network over UDP, and the integers of schedules and logs. Start at {@link
 * org.stormtrace.live.wire.Datagrams}.
 */
package org.stormtrace.live.wire;
