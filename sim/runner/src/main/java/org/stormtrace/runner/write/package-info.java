/**
 * The work of the commands that write traces: {@link org.stormtrace.runner.write.Simulation} (start
 * here), {@link org.stormtrace.runner.write.Export} and {@link
 * org.stormtrace.runner.write.BackgroundRun}.
 */
package org.stormtrace.runner.write;
