/**
 * Compares ways of delivering a match's packets on a network. Start at {@link
 * org.stormtrace.study.Study} to run a comparison, and at {@link
 * org.stormtrace.study.DeliveryScheme} to add a way of your own.
 *
 * <p>The types here are stable. {@code Links}, {@code Routes}, {@code TrafficSecond}, {@code View},
 * {@code Viewers} and {@code DeliveryScheme.Context} are implemented by stormtrace alone, and may
 * gain methods.
 */
package org.stormtrace.study;
