/**
 * The flags and messages of the commands that take real data: {@code flows}, {@code fit} and {@code
 * validate}. Start at {@link org.stormtrace.cli.fit.FitCommand}. The work is done in {@code
 * org.stormtrace.fit}.
 */
package org.stormtrace.cli.fit;
