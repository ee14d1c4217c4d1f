/**
 * Tells a packet that was recorded again from another that only looks the same. {@link
 * org.stormtrace.fit.capture.copies.RecentPackets} finds the look-alikes, and a {@link
 * org.stormtrace.fit.capture.copies.CopyTally} for each direction of a flow decides, once it has
 * seen them all, which of them are copies.
 */
package org.stormtrace.fit.capture.copies;
