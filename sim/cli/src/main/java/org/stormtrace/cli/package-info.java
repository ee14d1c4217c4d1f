/**
 * The command line: it lists the commands, and turns faults into exit codes. Start at {@link
 * org.stormtrace.cli.Main}.
 */
package org.stormtrace.cli;
