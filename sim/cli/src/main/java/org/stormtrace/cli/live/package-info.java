/**
 * The commands that play a match over a real network. Start at {@link
 * org.stormtrace.cli.live.LiveCommand}.
 */
package org.stormtrace.cli.live;
