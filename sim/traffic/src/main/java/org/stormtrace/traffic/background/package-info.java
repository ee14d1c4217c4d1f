/**
 * Other games' traffic beside a match. Start at {@link
 * org.stormtrace.traffic.background.BackgroundSource} to add a game, and at {@link
 * org.stormtrace.traffic.background.Background} to read a mix.
 */
package org.stormtrace.traffic.background;
