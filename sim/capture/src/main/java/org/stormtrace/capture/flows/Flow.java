package org.stormtrace.capture.flows;

import org.jspecify.annotations.Nullable;

/**
 * The packets between two ends, both ways.
 *
 * @param number its place among the capture's flows, from 1 for the one with most packets
 * @param protocol {@code udp} or {@code tcp}
 * @param a the end that is taken for the client, as {@code ADDRESS:PORT}
 * @param b the end that is taken for the server
 * @param startS after the capture's earliest packet
 * @param serverReason why {@code b} is taken for the server
 * @param serverInDoubt whether the evidence for that is mixed or weak
 * @param duplicates the frames that repeat one of its packets, and are in no other count
 * @param looksLike what speaks against its being a game, such as a tunnel or a download
 * @param continues the number of the flow whose client it is, after a change of port or address
 */
public record Flow(
    int number,
    String protocol,
    String a,
    String b,
    long packets,
    long upPackets,
    long downPackets,
    long upPayloadBytes,
    long downPayloadBytes,
    double startS,
    double durationS,
    String serverReason,
    boolean serverInDoubt,
    long duplicates,
    @Nullable String looksLike,
    @Nullable Integer continues) {}
