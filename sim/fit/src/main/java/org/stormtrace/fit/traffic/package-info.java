/**
 * Fits the traffic half of a model to one client's capture of a match. Start at {@link
 * org.stormtrace.fit.traffic.TrafficFit}, which cuts off the opening and fits each direction of the
 * rest. docs/measured-traffic.md describes the method.
 */
package org.stormtrace.fit.traffic;
