/**
 * Samples a video once a second with FFmpeg. Start at {@link org.stormtrace.extractor.video.Video}.
 * {@code PacketReader} reads the file, {@code NeededPackets} leaves out the packets on which no
 * sample depends, and {@code Decoder} turns the rest into a {@code VideoFrame}. {@code
 * StreamFollower} says which packets are the video, and {@code Upright} turns a frame as a player
 * would.
 */
package org.stormtrace.extractor.video;
