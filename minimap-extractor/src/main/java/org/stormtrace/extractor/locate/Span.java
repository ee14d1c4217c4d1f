package org.stormtrace.extractor.locate;

/**
 * What is known of how many pixels of the map image fit across a minimap.
 *
 * @param exact if false, the span may be up to a quarter off
 */
record Span(double px, boolean exact) {
  static Span exactly(double px) {
    return new Span(px, true);
  }

  static Span around(double px) {
    return new Span(px, false);
  }
}
