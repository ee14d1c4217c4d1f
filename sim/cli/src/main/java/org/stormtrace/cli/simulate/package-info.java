/**
 * The commands that make, show and convert traces. Start at {@link
 * org.stormtrace.cli.simulate.SimulateCommand}.
 */
package org.stormtrace.cli.simulate;
