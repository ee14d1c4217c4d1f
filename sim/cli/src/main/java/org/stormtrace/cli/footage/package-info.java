/**
 * The commands that turn videos into rounds, and rounds into a map. Start at {@link
 * org.stormtrace.cli.footage.ExtractCommand}.
 */
package org.stormtrace.cli.footage;
