/**
 * What commands share: common flags, progress and wording. Start at {@link
 * org.stormtrace.cli.terminal.Flags}.
 */
package org.stormtrace.cli.terminal;
