package org.stormtrace.world;

/** A player's end, at the victim's position. {@code alive} counts those left after it. */
public record Elimination(int timeS, int victim, int killer, double xM, double yM, int alive) {}
