package org.stormtrace.world.tactics;

/**
 * What the rule of eliminations asks of a built-in behaviour.
 *
 * @param restS the mean time for which a killer stays to heal and loot
 * @param lonerShare the share of the players who do not follow their leader
 */
public record Temper(Approach approach, double restS, double lonerShare) {
  /** Under any rule but {@code fights}, killers do not rest. */
  public static final Temper UNFITTED = new Temper(Approach.CAUTIOUS, 0, 0);
}
