package org.stormtrace.bundle;

/** A form in which a trace can be written, beside the tables that every bundle has. */
public enum Format {
  PARQUET,
  CSV,
  FORTNITETRACES
}
