/**
 * Puts real and simulated matches with all their players into one shape, so that fitting and
 * validation measure both alike. Start at {@link org.stormtrace.fit.whole.ObservedMatch}.
 */
package org.stormtrace.fit.whole;
