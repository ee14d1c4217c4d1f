/**
 * Traffic as fitted to a capture. {@link org.stormtrace.traffic.measured.MeasuredTraffic} holds the
 * fitted figures, and {@link org.stormtrace.traffic.measured.FittedTraffic} draws packets from
 * them.
 */
package org.stormtrace.traffic.measured;
