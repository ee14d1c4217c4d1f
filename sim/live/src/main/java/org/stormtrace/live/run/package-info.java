/**
 * Runs the server, or both ends, and stores the result. Start at {@link
 * org.stormtrace.live.run.LiveRun}.
 */
package org.stormtrace.live.run;
