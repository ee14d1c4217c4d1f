/**
 * Reads tables that state each packet's direction and have no addresses: {@link
 * org.stormtrace.capture.tables.PacketLog} and {@link org.stormtrace.capture.tables.PlayerTable}.
 */
package org.stormtrace.capture.tables;
