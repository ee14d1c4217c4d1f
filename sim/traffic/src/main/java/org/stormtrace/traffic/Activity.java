package org.stormtrace.traffic;

/** What is happening in the view that a client sees. */
public enum Activity {
  OPENING,
  NORMAL,
  ENCOUNTER
}
