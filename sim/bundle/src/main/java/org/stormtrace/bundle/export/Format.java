package org.stormtrace.bundle.export;

/** A form in which a trace can be written, beside the tables that every bundle has. */
public enum Format {
  PARQUET("\\w+\\.parquet"),
  CSV("(packets|background)\\.csv"),
  FORTNITETRACES("fortnitetraces/.*"),
  PCAP("server\\.pcap|addresses\\.csv|pcap/.*"),
  NS2("ns2/.*"),
  NS3("ns3/.*"),
  BONNMOTION("bonnmotion/.*"),
  ONE("one/.*");

  private final String files;

  Format(String files) {
    this.files = files;
  }

  /** Whether the format can hold other games' packets. */
  public boolean holdsBackground() {
    return this == PARQUET || this == CSV || this == PCAP;
  }

  public boolean holdsMovement() {
    return this == FORTNITETRACES || !holdsPackets();
  }

  public boolean holdsPackets() {
    return this != NS2 && this != BONNMOTION && this != ONE;
  }

  /** Whether a file of a bundle belongs to this format. */
  public boolean owns(String fileName) {
    return fileName.matches(files);
  }
}
