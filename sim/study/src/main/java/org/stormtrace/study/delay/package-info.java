/**
 * A match's packets in transit on its tree of links. It implements what {@link
 * org.stormtrace.study.PacketScheme} offers to schemes. Start at {@link
 * org.stormtrace.study.delay.SchemeTransit}.
 */
package org.stormtrace.study.delay;
