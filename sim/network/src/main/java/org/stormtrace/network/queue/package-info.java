/**
 * Packets on links with queues, in simulated time. It knows nothing of games. Start at {@link
 * org.stormtrace.network.queue.FifoLink}.
 */
package org.stormtrace.network.queue;
