/**
 * Decodes pcap and pcapng files without a native library. {@link
 * org.stormtrace.fit.capture.frames.Frames} steps through a file's frames, and {@link
 * org.stormtrace.fit.capture.frames.Dissector} finds the UDP or TCP packet in each.
 */
package org.stormtrace.fit.capture.frames;
