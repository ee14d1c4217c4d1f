/**
 * Compares ways of delivering a match's packets on a network. Start at {@link
 * org.stormtrace.study.Study} to run a comparison, and at {@link
 * org.stormtrace.study.DeliveryScheme} to add a way of your own. A {@link
 * org.stormtrace.study.PacketScheme} has delays too.
 *
 * <p>The types here are stable. Users implement only the two kinds of scheme, their {@code
 * Delivery} and {@code Dispatch}, and {@code Receipt}. The other interfaces may gain methods.
 */
package org.stormtrace.study;
