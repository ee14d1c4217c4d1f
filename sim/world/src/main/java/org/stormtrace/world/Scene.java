package org.stormtrace.world;

import java.util.Optional;

/**
 * What everyone knows of a match under way. stormtrace implements this and the interfaces that
 * extend it, and later releases may add methods. An instance is valid only during the call that it
 * is passed to.
 */
public interface Scene {
  /** The second that is being played, from 0. */
  int second();

  Terrain terrain();

  /** The eye that was announced last, toward which the storm closes; empty before the first. */
  Optional<Eye> nextEye();

  /** Outside this circle is the storm. It is empty until the first eye is announced. */
  Optional<Circle> stormEdge();
}
