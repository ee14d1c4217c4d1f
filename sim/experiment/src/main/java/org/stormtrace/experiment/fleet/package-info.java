/**
 * Many matches on one clock: their load on the servers' shared link, and its queues. Start at
 * {@link org.stormtrace.experiment.fleet.FleetPlan} for the settings, and at {@link
 * org.stormtrace.experiment.fleet.FleetRun} for the work.
 */
package org.stormtrace.experiment.fleet;
