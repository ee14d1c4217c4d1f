/**
 * Decodes pcap and pcapng files without a native library. {@link
 * org.stormtrace.capture.frames.Frames} steps through a file's frames. {@code LinkLayer} finds IP
 * in each, and {@code Dissector} the UDP or TCP packet in that. A {@link
 * org.stormtrace.capture.frames.FrameAccount} counts the frames that have none.
 */
package org.stormtrace.capture.frames;
