package org.stormtrace.extractor.locate;

import org.stormtrace.extractor.image.Box;

/** A minimap, and where on the map it lies. */
record Sighting(Minimap minimap, MapMatch match) {
  Box box() {
    return minimap.box;
  }
}
