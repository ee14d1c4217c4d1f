/**
 * The queues of the link that a fleet's matches share, packet by packet. Start at {@link
 * org.stormtrace.experiment.fleet.link.Queueing}.
 */
package org.stormtrace.experiment.fleet.link;
