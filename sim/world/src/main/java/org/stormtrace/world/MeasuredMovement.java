package org.stormtrace.world;

/** Movement and eliminations as fitted to real rounds. */
public record MeasuredMovement() {}
