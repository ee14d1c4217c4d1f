/**
 * What the commands share. {@link org.stormtrace.cli.terminal.Flags} turns flags into settings, and
 * {@link org.stormtrace.cli.terminal.ThreadsOption} and {@link
 * org.stormtrace.cli.terminal.PluginOption} are flags that several commands take. {@link
 * org.stormtrace.cli.terminal.Progress}, {@link org.stormtrace.cli.terminal.TextTable} and {@link
 * org.stormtrace.cli.terminal.Words} put results into words.
 */
package org.stormtrace.cli.terminal;
