/**
 * The flags and messages of the commands that lead from stream videos to a map: {@link
 * org.stormtrace.cli.footage.ExtractCommand} makes rounds, and {@link
 * org.stormtrace.cli.footage.HeatmapCommand} makes a map pack of them.
 */
package org.stormtrace.cli.footage;
