package org.stormtrace.world;

import java.util.List;

/** The map as players know it: a square, in metres, with an island in it. Immutable. */
public interface Terrain {
  double widthM();

  boolean isLand(double xM, double yM);

  /** Whether a straight walk stays on land all the way. */
  boolean isLandBetween(double fromXM, double fromYM, double toXM, double toYM);

  /** From 0, where no real player went, to 1 at the most popular spots. */
  double popularity(double xM, double yM);

  /** The points of interest. A map may have none. */
  List<Place> places();

  /** A point of interest: a patch of popular ground, such as a town. */
  interface Place {
    /** With {@link #yM}, a point inside that stands for the whole. */
    double xM();

    double yM();

    boolean contains(double xM, double yM);

    /** The first of the four sides of the smallest box around the place. */
    double westM();

    double eastM();

    double northM();

    double southM();
  }
}
