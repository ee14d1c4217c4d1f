package org.stormtrace.study.experience;

import org.stormtrace.world.Fight;

/**
 * The two sides of a fight. A round trip is the median delay up plus the median delay down during
 * the fight, and is NaN if nothing arrived in one direction.
 */
public record Duel(Fight fight, double playerRttMs, double opponentRttMs) {}
