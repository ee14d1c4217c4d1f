package org.stormtrace.bundle.store;

import java.util.List;
import org.stormtrace.bundle.export.Format;
import org.stormtrace.bundle.export.pcap.PcapSettings;

/** The formats to write, with their settings. */
public record Output(List<Format> formats, PcapSettings pcap) {
  /** Whether one of the formats writes the named file of a bundle. */
  boolean owns(String fileName) {
    return formats.stream().anyMatch(format -> format.owns(fileName));
  }
}
