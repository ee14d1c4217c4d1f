/**
 * Decodes pcap and pcapng files without a native library. {@link
 * org.stormtrace.fit.capture.frames.Frames} steps through a file's frames. {@code LinkLayer} finds
 * IP in each, and {@code Dissector} the UDP or TCP packet in that. A {@link
 * org.stormtrace.fit.capture.frames.FrameAccount} counts the frames that have none.
 */
package org.stormtrace.fit.capture.frames;
