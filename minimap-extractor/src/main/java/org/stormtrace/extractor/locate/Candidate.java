package org.stormtrace.extractor.locate;

import org.stormtrace.extractor.image.Box;

/** A box that may be the minimap. */
record Candidate(Minimap minimap, Evidence evidence) {
  /** What speaks for the box, apart from its match with the map. */
  enum Evidence {
    /** The user gave it, or it is the whole picture. It is thus no mere part of a minimap. */
    GIVEN,
    /** It is a square around a white marker. */
    MARKER,
    /** It is a square with a clear outline or a coloured centre, as many things on a screen are. */
    OUTLINE
  }

  Box box() {
    return minimap.box;
  }
}
