/**
 * Takes frames over many links in time order. It knows nothing of games. Start at {@link
 * org.stormtrace.network.queue.Route}, and for frames towards a tree's root at {@link
 * org.stormtrace.network.queue.Uplinks}.
 */
package org.stormtrace.network.queue;
