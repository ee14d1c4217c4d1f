package org.stormtrace.mapdata.heat;

import org.stormtrace.base.BadInputException;
import org.stormtrace.mapdata.picture.MapImage;
import org.stormtrace.mapdata.picture.SmallPng;

public final class Masks {
  /** The other formats need the extractor, which lies above this module. */
  public static final MapImage.Reader PNG =
      file -> SmallPng.read(file).orElseThrow(() -> new BadInputException(file + ": not a PNG"));

  private Masks() {}
}
