/**
 * Fits the movement half of a model to rounds that were read from videos. Start at {@link
 * org.stormtrace.fit.movement.MovementFit}, which fits the flight, the landing sites, walking and
 * the rate of eliminations in turn. The class of each step describes its method.
 */
package org.stormtrace.fit.movement;
