/**
 * Fits a storm to whole matches, from their circles or else from where their players are. Start at
 * {@link org.stormtrace.fit.storm.StormFit}.
 */
package org.stormtrace.fit.storm;
