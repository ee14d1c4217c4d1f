/**
 * Turns a match into a list of timed steps for the server and for each client host. Start at {@link
 * org.stormtrace.live.schedule.Planner}.
 */
package org.stormtrace.live.schedule;
