package org.stormtrace.world.measured;

import org.stormtrace.base.settings.Since;

/**
 * Where a part of a model comes from. It has no effect on a match.
 *
 * @param key the part's, as {@code flight.jump_s}
 * @param fitted false if the part was kept from another model
 * @param estimated true if the data shows the part only indirectly
 * @param from the data that it was fitted to; or that other model, and why
 */
public record Source(
    String key,
    boolean fitted,
    @Since(version = 5, before = "false") boolean estimated,
    String from) {
  public static Source fitted(String key, String from) {
    return new Source(key, true, false, from);
  }

  public static Source estimated(String key, String from) {
    return new Source(key, true, true, from);
  }

  public static Source kept(String key, String from) {
    return new Source(key, false, false, from);
  }
}
