/**
 * One direction of a link, in simulated time: its queue, its rate or trace, its delay and its loss.
 * Start at {@link org.stormtrace.network.link.FifoLink}.
 */
package org.stormtrace.network.link;
