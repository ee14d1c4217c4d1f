package org.stormtrace.bundle.export;

import org.stormtrace.base.store.OutputFolder;
import org.stormtrace.bundle.export.pcap.PcapSettings;
import org.stormtrace.bundle.layout.Layout;

/**
 * Where and how a format writes.
 *
 * @param layout the tables of the folder's format version
 */
public record Destination(OutputFolder folder, Layout layout, PcapSettings pcap) {}
