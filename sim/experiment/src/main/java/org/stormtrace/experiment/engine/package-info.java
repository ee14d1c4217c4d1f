/**
 * Runs the jobs of a campaign or a fleet, on this machine or a cluster. Start at {@link
 * org.stormtrace.experiment.engine.Engine}.
 */
package org.stormtrace.experiment.engine;
