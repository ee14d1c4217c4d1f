package org.stormtrace.world.measured;

/**
 * Where a part of a model comes from. It has no effect on a match.
 *
 * @param key the part's, as {@code flight.jump_s}
 * @param fitted false if the part was kept from another model
 * @param from the data that it was fitted to; or that other model, and why
 */
public record Source(String key, boolean fitted, String from) {}
