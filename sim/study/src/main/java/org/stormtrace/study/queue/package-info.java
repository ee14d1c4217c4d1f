/**
 * Packets on links with queues, in simulated time. It knows nothing of games. Start at {@link
 * org.stormtrace.study.queue.FifoLink}.
 */
package org.stormtrace.study.queue;
