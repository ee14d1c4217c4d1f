/**
 * The distributions that the background games share, in {@link
 * org.stormtrace.traffic.background.random.Draws}.
 */
package org.stormtrace.traffic.background.random;
