package org.stormtrace.bundle.layout;

import java.util.List;
import java.util.stream.Stream;

/**
 * The tables of one format version of a bundle or background run.
 *
 * @param recordTables those that together hold the match record, and that every bundle has
 * @param trafficTables those that are made from packets, and that a folder may lack
 */
public record Layout(int version, List<Table> recordTables, List<Table> trafficTables) {
  public List<Table> tables() {
    return Stream.concat(recordTables.stream(), trafficTables.stream()).toList();
  }

  /** A reader asks this before it opens a table that a later version added. */
  public boolean has(String name) {
    return tables().stream().anyMatch(table -> table.name().equals(name));
  }

  /** A table that this version is known to have. */
  public Table table(String name) {
    return tables().stream()
        .filter(table -> table.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("version " + version + " has no " + name));
  }

  public Table packets() {
    return table("packets");
  }

  public Table background() {
    return table("background");
  }
}
