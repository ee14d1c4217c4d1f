package org.stormtrace.mapdata.positions;

/** An elimination by an opponent, who was this far away. */
public record Kill(double timeS, double distanceM) {}
