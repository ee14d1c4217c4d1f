package org.stormtrace.traffic.background;

/** The transport of a background packet. */
public enum Protocol {
  UDP,
  TCP
}
