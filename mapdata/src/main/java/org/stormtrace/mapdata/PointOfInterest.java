package org.stormtrace.mapdata;

/** A popular place: its outline, and a point inside it that stands for the whole. */
public record PointOfInterest(double xM, double yM, Area area) {}
