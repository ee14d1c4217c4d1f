/**
 * Packets as captures, with made-up addresses and real headers. Start with {@link
 * org.stormtrace.bundle.export.pcap.Pcap}.
 */
package org.stormtrace.bundle.export.pcap;
