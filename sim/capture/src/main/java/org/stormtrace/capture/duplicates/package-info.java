/**
 * Tells a packet that was recorded again from another that only looks the same. {@link
 * org.stormtrace.capture.duplicates.RecentPackets} finds the look-alikes, and a {@link
 * org.stormtrace.capture.duplicates.CopyTally} for each direction of a flow decides, once it has
 * seen them all, which of them are copies.
 *
 * <p>Two frames look alike if they have the same ends, size and IPv4 identification, and agree in
 * their first 100 bytes of UDP or TCP as far as both were stored. A look-alike is a duplicate only
 * on one of these grounds:
 *
 * <ul>
 *   <li>It is a Wi-Fi retry with the same sequence number, within 1 s.
 *   <li>It was seen within 2 ms on another interface, or with other link addresses or another hop
 *       limit.
 *   <li>It comes within 1 s, and the sender numbers its IPv4 packets.
 *   <li>It comes within 1 s, and nine in ten stored payloads are seen again elsewhere, as in a
 *       merge of two recordings.
 *   <li>It comes within 2 ms, and nine in ten stored payloads are unlike any recent payload.
 *   <li>It comes within 2 ms, the packets vary, and yet nine in ten have such a look-alike.
 * </ul>
 *
 * <p>A game that sends the same datagram twice at once, without numbering its packets, is therefore
 * taken to have sent it once. Packet logs and {@code packets.csv} are not searched for duplicates.
 */
package org.stormtrace.capture.duplicates;
