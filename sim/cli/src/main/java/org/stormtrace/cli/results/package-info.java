/**
 * The commands that take any stored result. Start at {@link
 * org.stormtrace.cli.results.ReportCommand}.
 */
package org.stormtrace.cli.results;
