/** Distributions of delay. Start at {@link org.stormtrace.network.histogram.Delays}. */
package org.stormtrace.network.histogram;
