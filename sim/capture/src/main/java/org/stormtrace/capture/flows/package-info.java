/**
 * Reads packet captures: lists their flows, and picks out the packets between a game's client and
 * its server. Start at {@link org.stormtrace.capture.flows.Captures}, whose {@link
 * org.stormtrace.capture.flows.Conversation} is what fitting and validation take.
 */
package org.stormtrace.capture.flows;
