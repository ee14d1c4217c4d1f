package org.stormtrace.runner.scenario;

/** What a run makes of a scenario's matches, which decides the settings that it reads. */
public enum Purpose {
  BUNDLES,
  /** A campaign's rows, and no file of a match. */
  ROWS,
  ROWS_AND_BUNDLES,
  /** Their load together, and no file of a match. */
  FLEET,
  /** One battle on the screen. */
  WATCHING;

  boolean makesRows() {
    return this == ROWS || this == ROWS_AND_BUNDLES;
  }
}
