package org.stormtrace.bundle;

/** A form in which a trace can be written, beside the tables that every bundle has. */
public enum Format {
  PARQUET,
  CSV,
  FORTNITETRACES;

  /** Whether the format can hold other games' packets. */
  public boolean holdsBackground() {
    return this == PARQUET || this == CSV;
  }
}
