/**
 * The queues of the link that a fleet's matches share, packet by packet. Start at {@link
 * org.stormtrace.runner.fleet.link.Queueing}.
 */
package org.stormtrace.runner.fleet.link;
