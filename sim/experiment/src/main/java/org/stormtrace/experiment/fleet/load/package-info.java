/**
 * When a fleet's matches start, and what they add up to in each second. Start at {@link
 * org.stormtrace.experiment.fleet.load.Starts}.
 */
package org.stormtrace.experiment.fleet.load;
