/**
 * Finds when a match starts, when its player dies and when it ends in a capture. Start at {@link
 * org.stormtrace.fit.times.FoundTimes}, which takes each time from the user, from a game-state log
 * or from steps in the load.
 */
package org.stormtrace.fit.times;
