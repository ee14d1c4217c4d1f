/**
 * Makes or reads packets on a second thread, while the caller's writes or studies them.
 *
 * <p>Start with {@link org.stormtrace.traffic.overlap.Overlap}.
 */
package org.stormtrace.traffic.overlap;
