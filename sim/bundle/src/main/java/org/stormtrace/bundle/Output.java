package org.stormtrace.bundle;

import java.util.List;

/** The formats to write, with their settings. */
public record Output(List<Format> formats, PcapSettings pcap) {}
