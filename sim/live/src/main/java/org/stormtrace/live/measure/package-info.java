/**
 * Puts the ends' logs on one clock, and matches what was sent with what arrived. Start at {@link
 * org.stormtrace.live.measure.DeliveryMatcher}.
 */
package org.stormtrace.live.measure;
